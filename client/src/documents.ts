import { type TextDocument, workspace } from "vscode";
import { analyzedLanguages } from "./settings";

export function isAnalyzed(document: TextDocument): boolean {
  return analyzedLanguages().includes(document.languageId) && isRealDocument(document);
}

/** A file on any file system, or a new one: not an output pane, an input box or Git's copy. */
export function isRealDocument({ uri }: TextDocument): boolean {
  return (
    uri.scheme === "file" ||
    uri.scheme === "untitled" ||
    workspace.fs.isWritableFileSystem(uri.scheme) === true ||
    workspace.getWorkspaceFolder(uri) !== undefined
  );
}

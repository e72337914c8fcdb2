import { commands, type Disposable, l10n, type TextEditor, Uri, window } from "vscode";
import { isAnalyzed } from "./documents";
import { showFailure } from "./messages";

/** Registers `shugo.NAME`, which a menu may hand a file. What goes wrong is shown to the user. */
export function command(name: string, run: (clicked?: Uri) => unknown): Disposable {
  return commands.registerCommand(`shugo.${name}`, async (argument: unknown) => {
    try {
      await run(argument instanceof Uri ? argument : undefined);
    } catch (error) {
      showFailure(error);
    }
  });
}

export function activeEditor(): TextEditor {
  const editor = window.activeTextEditor;
  if (editor && isAnalyzed(editor.document)) return editor;
  throw new Error(l10n.t("First open a document in a format that Shugo reads."));
}

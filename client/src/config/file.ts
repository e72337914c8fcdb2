import { posix } from "node:path";
import { l10n, Range, type TextDocument, Uri, window, workspace, WorkspaceEdit } from "vscode";
import { exists } from "../files";
import { EMPTY_CONFIG, type People, readPeople } from "./edits";

export const CONFIG_NAME = "shugo.json";

/** The shugo.json that applies to a document. It is created only once it is needed. */
export class ConfigFile {
  private constructor(readonly uri: Uri) {}

  /** The nearest one, as the server finds it, or else a new one at the top of the project. */
  static async of(document: Uri | undefined): Promise<ConfigFile> {
    const isSaved = document !== undefined && document.scheme !== "untitled";
    const folder = isSaved ? Uri.joinPath(document, "..") : workspace.workspaceFolders?.[0]?.uri;
    if (!folder) throw new Error(l10n.t("First open a folder, or save the document."));
    const top = workspace.getWorkspaceFolder(folder)?.uri ?? folder;
    return new ConfigFile((await nearest(folder)) ?? Uri.joinPath(top, CONFIG_NAME));
  }

  pathTo(document: Uri): string {
    return posix.relative(posix.dirname(this.uri.path), document.path);
  }

  async people(): Promise<People> {
    const text = (await exists(this.uri)) ? (await this.open()).getText() : EMPTY_CONFIG;
    const people = readPeople(text);
    if (people) return people;
    await this.show();
    throw new Error(l10n.t("First correct the error in shugo.json. Nothing was changed."));
  }

  /** Goes through the editor, so that the change can be undone and unsaved text is kept. */
  async change(rewrite: (text: string) => string): Promise<void> {
    const document = await this.open();
    const all = document.validateRange(new Range(0, 0, document.lineCount, 0));
    const edit = new WorkspaceEdit();
    edit.replace(this.uri, all, rewrite(document.getText()));
    if (!(await workspace.applyEdit(edit)))
      throw new Error(l10n.t("shugo.json could not be saved."));
    // Auto save calls off a save that is under way, which then seems to have failed.
    const isSaved = (await document.save()) || (await document.save());
    if (!isSaved && document.isDirty) throw new Error(l10n.t("shugo.json could not be saved."));
  }

  async show(): Promise<void> {
    await window.showTextDocument(await this.open());
  }

  private async open(): Promise<TextDocument> {
    if (!(await exists(this.uri))) {
      await workspace.fs.writeFile(this.uri, Buffer.from(EMPTY_CONFIG));
    }
    return workspace.openTextDocument(this.uri);
  }
}

async function nearest(folder: Uri): Promise<Uri | undefined> {
  const file = Uri.joinPath(folder, CONFIG_NAME);
  if (await exists(file)) return file;
  const parent = Uri.joinPath(folder, "..");
  return parent.path === folder.path ? undefined : nearest(parent);
}

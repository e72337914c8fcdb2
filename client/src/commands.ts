import { commands, type Disposable, l10n, type TextEditor, window } from "vscode";
import { isAnalyzed } from "./documents";
import { showFailure } from "./messages";

/** Registers `shugo.NAME`. What goes wrong in it is shown to the user. */
export function command<Args extends unknown[]>(
  name: string,
  run: (...args: Args) => unknown,
): Disposable {
  return commands.registerCommand(`shugo.${name}`, async (...args: Args) => {
    try {
      await run(...args);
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

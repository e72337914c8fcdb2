import { Disposable, window, workspace } from "vscode";
import { activeEditor, command } from "../commands";
import { nameOf } from "../files";
import type { LanguageServer } from "../language-server";
import { CONFIG_NAME, ConfigFile } from "./file";
import { addToCast, setNarrator } from "./people";

export function registerConfig(server: LanguageServer): Disposable {
  return Disposable.from(
    command("openConfig", async () => {
      await (await ConfigFile.of(window.activeTextEditor?.document.uri)).show();
    }),
    command("addToCast", () => addToCast(activeEditor())),
    command("setNarrator", () => setNarrator(activeEditor())),
    // VS Code watches only the workspace's folders, and a document may lie outside them.
    workspace.onDidSaveTextDocument(({ uri }) => {
      if (nameOf(uri) === CONFIG_NAME) server.noteChangeOf(uri);
    }),
  );
}

import { Disposable, l10n, type Memento } from "vscode";
import { activeEditor, command } from "../commands";
import type { LanguageServer } from "../language-server";
import { FillDialog } from "./choices";
import { copyFilled } from "./copy";
import { chooseFolder, Exporter } from "./export";

export function registerFilling(server: LanguageServer, memory: Memento): Disposable {
  const dialog = new FillDialog(memory);
  const exporter = new Exporter(server, dialog);
  return Disposable.from(
    command("copyFilled", () => copyFilled(server, activeEditor(), dialog.last)),
    command("copyFilledAs", async () => {
      const editor = activeEditor();
      const choices = await dialog.ask({ offerNotes: false });
      if (choices) await copyFilled(server, editor, choices);
    }),
    command("exportFilled", (file) => exporter.exportFile(file ?? activeEditor().document.uri)),
    command("exportFilledFolder", async (clicked) => {
      const folder = clicked ?? (await chooseFolder(l10n.t("Which folder to export")));
      if (folder) await exporter.exportFolder(folder);
    }),
  );
}

import { commands, Disposable, l10n, window } from "vscode";
import { DISCARD_REQUEST } from "../../../server/src/lsp/protocol/labelling";
import { showFailure } from "../messages";
import type { LanguageServer } from "../language-server";
import type { Row } from "./rows";
import { ProgressTree } from "./tree";

export function registerProgress(server: LanguageServer): Disposable {
  const tree = new ProgressTree(server);
  const view = window.createTreeView("shugo.progress", { treeDataProvider: tree });
  tree.setVisible(view.visible);
  return Disposable.from(
    tree,
    view,
    view.onDidChangeVisibility(({ visible }) => {
      tree.setVisible(visible);
    }),
    commands.registerCommand("shugo.discardOrphan", async (row?: Row) => {
      if (!row?.orphan) return;
      const message = l10n.t("Discard this decision? It would apply again if its text came back.");
      if (!(await window.showWarningMessage(message, { modal: true }, l10n.t("Discard")))) return;
      await server.request(DISCARD_REQUEST, row.orphan).catch(showFailure);
    }),
  );
}

import {
  commands,
  type Disposable,
  type ExtensionContext,
  l10n,
  Uri,
  ViewColumn,
  window,
  workspace,
} from "vscode";
import { command } from "./commands";
import { CONFIG_NAME } from "./config/file";
import { exists } from "./files";
import { inform, showFailure } from "./messages";

const WAS_OFFERED = "tourWasOffered";
const STORY = "story.txt";

/** On first use the tour opens, unless that would take the user away from a document. */
export function registerTour(context: ExtensionContext): Disposable {
  const start = async (): Promise<void> => {
    await commands.executeCommand(
      "workbench.action.openWalkthrough",
      `${context.extension.id}#tour`,
    );
    await openSample(context);
  };
  if (!context.globalState.get(WAS_OFFERED)) {
    void context.globalState.update(WAS_OFFERED, true);
    if (workspace.textDocuments.length === 0) start().catch(showFailure);
    else
      inform(l10n.t("A short tour shows it at work on a sample story."), {
        title: l10n.t("Take the Tour"),
        run: start,
      });
  }
  return command("openSample", () => openSample(context));
}

/** A copy, so that the user can edit and correct it. */
async function openSample({ extensionUri, globalStorageUri }: ExtensionContext): Promise<void> {
  // The server keeps decisions only beside a `file:` URI.
  const folder = Uri.joinPath(Uri.file(globalStorageUri.fsPath), "sample");
  for (const name of [STORY, CONFIG_NAME]) {
    const copy = Uri.joinPath(folder, name);
    if (await exists(copy)) continue;
    const bytes = await workspace.fs.readFile(Uri.joinPath(extensionUri, "media/sample", name));
    await workspace.fs.writeFile(copy, bytes);
  }
  const isBesideTour = window.tabGroups.activeTabGroup.activeTab && !window.activeTextEditor;
  const viewColumn = isBesideTour ? ViewColumn.Beside : ViewColumn.Active;
  await window.showTextDocument(Uri.joinPath(folder, STORY), { viewColumn, preview: false });
}

import { setTimeout } from "node:timers/promises";
import {
  commands,
  type Disposable,
  type ExtensionContext,
  ExtensionMode,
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
const TRIES = 20;
const RETRY_MS = 300;

export function registerTour(context: ExtensionContext): Disposable {
  const isNew = !context.globalState.get(WAS_OFFERED);
  if (isNew && context.extensionMode !== ExtensionMode.Test) welcome(context).catch(showFailure);
  return command("openSample", () => openSample(context));
}

/** Opens the tour beside the sample, unless that would take the user away from a document. */
async function welcome(context: ExtensionContext): Promise<void> {
  const tour = `${context.extension.id}#tour`;
  const run = async (): Promise<void> => {
    await commands.executeCommand("workbench.action.openWalkthrough", tour);
    await openSample(context);
  };
  await context.globalState.update(WAS_OFFERED, true);
  await waitUntilKnown(`${tour}#read`);
  const message = l10n.t("New here? A short tour opens a sample story to try.");
  if (workspace.textDocuments.length > 0) inform(message, { title: l10n.t("Take the Tour"), run });
  else await run();
}

/** VS Code reads walkthroughs only after it is asked about one, and until then opens its own. */
async function waitUntilKnown(step: string): Promise<void> {
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      await commands.executeCommand("welcome.markStepIncomplete", step);
      return;
    } catch {
      await setTimeout(RETRY_MS);
    }
  }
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

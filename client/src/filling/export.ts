import { posix } from "node:path";
import { l10n, Uri, window, workspace } from "vscode";
import {
  EXPORT_FILLED_REQUEST,
  type ExportFilledParams,
  type ExportOutcome,
} from "../../../server/src/lsp/protocol/translating";
import { askWhereToSave, nameOf, offerToReveal, stemOf } from "../files";
import type { LanguageServer } from "../language-server";
import { withCancel } from "../long-work";
import { inform, type Offer, showFailure, withoutIcons } from "../messages";
import type { FillDialog } from "./choices";

const TAKES_NOTES = /\.(xlf|\w*xliff|pot?)$/i;
/** A dialog or a notification lists no more files than this. */
const MAX_LISTED = 10;

export class Exporter {
  constructor(
    private readonly server: LanguageServer,
    private readonly dialog: FillDialog,
  ) {}

  async exportFile(source: Uri): Promise<void> {
    const choices = await this.dialog.ask({ offerNotes: TAKES_NOTES.test(source.path) });
    const extension = posix.extname(source.path).replace(/^(\.docx)?$/i, ".txt");
    const copy = choices && (await askWhereToSave(source, `${stemOf(source)}.filled${extension}`));
    if (!copy) return;
    // The save dialog has asked about overwriting.
    const outcome = await this.send(source, copy, { ...choices, overwrite: true });
    const open = { title: l10n.t("Open"), run: () => window.showTextDocument(copy) };
    if (outcome) report(outcome, copy, [open]);
  }

  async exportFolder(source: Uri): Promise<void> {
    const choices = await this.dialog.ask({ offerNotes: true });
    const folder = choices && (await askFolder(source));
    if (!folder) return;
    let outcome = await this.send(source, folder, choices);
    if (outcome && (await mayReplace(outcome.existing))) {
      outcome = await this.send(source, folder, { ...choices, overwrite: true });
    }
    if (outcome) report(outcome, folder, offerToReveal(folder));
  }

  private send(
    source: Uri,
    destination: Uri,
    options: Partial<ExportFilledParams>,
  ): Promise<ExportOutcome | undefined> {
    const params = { ...options, uri: source.toString(), destination: destination.toString() };
    return withCancel(l10n.t("Filling in subjects"), (watcher) =>
      this.server.longRequest<ExportOutcome>(EXPORT_FILLED_REQUEST, params, watcher),
    );
  }
}

export async function chooseFolder(title: string): Promise<Uri | undefined> {
  const options = { title, canSelectFiles: false, canSelectFolders: true };
  return (await window.showOpenDialog(options))?.[0];
}

async function askFolder(source: Uri): Promise<Uri | undefined> {
  const title = l10n.t("Where to put the copies");
  const beside = Uri.joinPath(source, `../${nameOf(source)}.filled`);
  const items = [
    { label: withoutIcons(nameOf(beside)), description: l10n.t("Beside the original"), beside },
    { label: l10n.t("Another folder…") },
  ];
  const picked = await window.showQuickPick(items, { title });
  return picked && (picked.beside ?? chooseFolder(title));
}

async function mayReplace(existing: readonly string[]): Promise<boolean> {
  if (existing.length === 0) return false;
  const message = l10n.t("Replace the files that are already there ({0})?", existing.length);
  const options = { modal: true, detail: list(existing.map(shortPath)) };
  return (await window.showWarningMessage(message, options, l10n.t("Replace"))) !== undefined;
}

function report(outcome: ExportOutcome, destination: Uri, offers: Offer[]): void {
  const { written, existing, failures } = outcome;
  if (failures.length > 0) {
    const reasons = failures.map(({ uri, message }) => `${shortPath(uri)}: ${message}`);
    showFailure(l10n.t("Not exported ({0}): {1}", failures.length, list(reasons)));
  }
  if (written.length > 0) {
    const count = written.reduce((sum, file) => sum + file.count, 0);
    const figures = [nameOf(destination), written.length, count];
    const message = l10n.t("Exported to {0}. Files: {1}, subjects: {2}", ...figures);
    inform(message, ...offers);
  } else if (failures.length + existing.length === 0) {
    inform(l10n.t("There is no document to export."));
  }
}

function shortPath(uri: string): string {
  return workspace.asRelativePath(Uri.parse(uri));
}

function list(lines: readonly string[]): string {
  return [...lines.slice(0, MAX_LISTED), ...(lines.length > MAX_LISTED ? ["…"] : [])].join("\n");
}

import { env, l10n, type Uri, window, workspace } from "vscode";
import {
  type Report,
  REPORT_REQUEST,
  type ReportParams,
} from "../../../server/src/lsp/protocol/translating";
import { askWhereToSave, nameOf, offerToReveal, stemOf } from "../files";
import type { LanguageServer } from "../language-server";
import { withCancel } from "../long-work";
import { inform } from "../messages";

type Kind = Required<Pick<ReportParams, "format" | "language">>;

export async function exportReport(server: LanguageServer, source: Uri): Promise<void> {
  const kind = await askKind();
  const file = kind && (await askWhereToSave(source, `${stemOf(source)}.report.${kind.format}`));
  if (!file) return;
  const params: ReportParams = { uri: source.toString(), ...kind };
  const report = await withCancel(l10n.t("Making the report"), (watcher) =>
    server.longRequest<Report>(REPORT_REQUEST, params, watcher),
  );
  if (!report) return;
  await workspace.fs.writeFile(file, Buffer.from(report.text));
  // No program of the user's can open a file that lies on another machine.
  const open = env.remoteName ? [] : [{ title: l10n.t("Open"), run: () => env.openExternal(file) }];
  inform(l10n.t("The report is in {0}.", nameOf(file)), ...open, ...offerToReveal(file));
}

/** The report's reader may not share the user's language. */
async function askKind(): Promise<Kind | undefined> {
  const formats = [
    { format: "html", label: "HTML", description: l10n.t("One page, for any browser") },
    { format: "csv", label: "CSV", description: l10n.t("A table, for Excel") },
  ] as const;
  const languages = [
    { language: "ja", name: "日本語" },
    { language: "en", name: "English" },
  ] as const;
  const items = (env.language === "ja" ? languages : languages.toReversed()).flatMap(
    ({ language, name }) =>
      formats.map(({ format, label, description }) => ({
        label: `${label} · ${name}`,
        description,
        choice: { format, language },
      })),
  );
  return (await window.showQuickPick(items, { title: l10n.t("Which report to make") }))?.choice;
}

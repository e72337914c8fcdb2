import {
  commands,
  l10n,
  languages,
  type Range,
  Selection,
  type TextEditor,
  TextEditorRevealType,
} from "vscode";
import {
  DIAGNOSTIC_SOURCE,
  DISMISS_REQUEST,
  type DismissParams,
} from "../../../server/src/lsp/protocol/checking";
import type { LanguageServer } from "../language-server";
import { inform, remark } from "../messages";
import { fromPosition } from "../ranges";
import { isCheckOn } from "../settings";
import { CHECKS, chooseChecks } from "./choice";

/** Passes over other tools' problems, and goes round at either end. */
export async function goToFinding(editor: TextEditor, way: "next" | "previous"): Promise<void> {
  const findings = findingsIn(editor);
  const cursor = editor.selection.start;
  const finding =
    way === "next"
      ? (findings.find(({ start }) => start.isAfter(cursor)) ?? findings[0])
      : (findings.findLast(({ end }) => end.isBeforeOrEqual(cursor)) ?? findings.at(-1));
  if (!finding) {
    explainAbsence();
    return;
  }
  editor.selection = new Selection(finding.start, finding.start);
  editor.revealRange(finding, TextEditorRevealType.InCenterIfOutsideViewport);
  remark(l10n.t("Finding {0} of {1}", findings.indexOf(finding) + 1, findings.length));
  await commands.executeCommand("editor.action.showHover", { focus: "noAutoFocus" });
}

export async function dismissFinding(server: LanguageServer, editor: TextEditor): Promise<void> {
  const { uri, version } = editor.document;
  const position = fromPosition(editor.selection.active);
  const params: DismissParams = { uri: uri.toString(), position, version };
  const count = await server.request<number>(DISMISS_REQUEST, params);
  remark(count > 0 ? l10n.t("Dismissed.") : l10n.t("There is no finding at the cursor."));
}

function findingsIn({ document }: TextEditor): Range[] {
  return languages
    .getDiagnostics(document.uri)
    .filter(({ source }) => source === DIAGNOSTIC_SOURCE)
    .map(({ range }) => range)
    .sort((a, b) => a.start.compareTo(b.start))
    .filter((range, index, all) => !all[index - 1]?.isEqual(range));
}

function explainAbsence(): void {
  if (CHECKS.some(isCheckOn)) remark(l10n.t("No findings."));
  else
    inform(l10n.t("The checks are off."), { title: l10n.t("Choose Checks…"), run: chooseChecks });
}

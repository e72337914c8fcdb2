import { setTimeout } from "node:timers/promises";
import {
  commands,
  type Diagnostic,
  l10n,
  languages,
  type Range,
  Selection,
  type TextEditor,
  TextEditorRevealType,
  window,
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

/** After a scroll, hints are drawn anew. That moves the lines, and closes any hover. */
const REDRAWING_MS = 700;

/** Passes over other tools' problems, and goes round at either end. */
export async function goToFinding(editor: TextEditor, way: "next" | "previous"): Promise<void> {
  const findings = findingsIn(editor);
  const cursor = editor.selection.start;
  const finding =
    way === "next"
      ? (findings.find(({ range }) => range.start.isAfter(cursor)) ?? findings[0])
      : (findings.findLast(({ range }) => range.end.isBeforeOrEqual(cursor)) ?? findings.at(-1));
  if (!finding) {
    explainAbsence();
    return;
  }
  remark(`${findings.indexOf(finding) + 1}/${findings.length} ${finding.message}`);
  await showWithHover(editor, finding.range);
}

export async function dismissFinding(server: LanguageServer, editor: TextEditor): Promise<void> {
  const { uri, version } = editor.document;
  const position = fromPosition(editor.selection.active);
  const params: DismissParams = { uri: uri.toString(), position, version };
  const count = await server.request<number>(DISMISS_REQUEST, params);
  remark(count > 0 ? l10n.t("Dismissed.") : l10n.t("There is no finding at the cursor."));
}

function findingsIn({ document }: TextEditor): Diagnostic[] {
  return languages
    .getDiagnostics(document.uri)
    .filter(({ source }) => source === DIAGNOSTIC_SOURCE)
    .sort((a, b) => a.range.start.compareTo(b.range.start));
}

async function showWithHover(editor: TextEditor, range: Range): Promise<void> {
  const isInSight = editor.visibleRanges.some((visible) => visible.contains(range));
  editor.selection = new Selection(range.start, range.start);
  editor.revealRange(range, TextEditorRevealType.InCenterIfOutsideViewport);
  if (!isInSight) await setTimeout(REDRAWING_MS);
  if (window.activeTextEditor === editor && editor.selection.active.isEqual(range.start)) {
    await commands.executeCommand("editor.action.showHover", { focus: "noAutoFocus" });
  }
}

function explainAbsence(): void {
  if (CHECKS.some(isCheckOn)) remark(l10n.t("No findings."));
  else
    inform(l10n.t("The checks are off."), { title: l10n.t("Choose Checks…"), run: chooseChecks });
}

import { toHint } from "../../api/hints";
import type { Hint } from "../../api/types";
import type { Check, Finding } from "../../ide/checks/finding";
import { messageOf, pointersOf, titleOf } from "../../ide/checks/messages";
import type { Language } from "../../support/language";
import { positionsIn } from "../../text/positions";
import type { Span } from "../../text/span";
import type { AnalyzedDocument } from "../documents";

/** Lines and columns count from 1, and columns count UTF-16 code units. The end is exclusive. */
export interface Place extends Span {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly text: string;
}

/** A finding as `--format json` gives it. Its own place is the predicate's. */
export interface PlacedFinding extends Place {
  /** As it was named on the command line, or found in a folder. */
  readonly file: string;
  readonly check: Check;
  readonly title: string;
  readonly message: string;
  readonly related: readonly (Place & { readonly message: string })[];
  readonly hint: Hint;
}

export interface Outcome {
  readonly findings: readonly PlacedFinding[];
  /** How many were checked. */
  readonly documents: number;
  /** Whether no input had to be skipped. */
  readonly isComplete: boolean;
  readonly language: Language;
}

export function placeFindings(
  findings: readonly Finding[],
  { id, source }: AnalyzedDocument,
  language: Language,
): PlacedFinding[] {
  const positionAt = positionsIn(source);
  const place = ({ start, end }: Span): Place => {
    const { line: endLine, column: endColumn } = positionAt(end);
    return { start, end, ...positionAt(start), endLine, endColumn, text: source.slice(start, end) };
  };
  return findings.map((finding) => ({
    file: String(id),
    check: finding.check,
    title: titleOf(finding.check, language),
    message: messageOf(finding, language),
    ...place(finding.resolution.predicate),
    related: pointersOf(finding, language).map(({ span, message }) => ({
      message,
      ...place(span),
    })),
    hint: toHint(finding.resolution),
  }));
}

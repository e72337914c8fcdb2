import type { ColumnId } from "../subjects/columns";
import { fullLabelOf, labelOf } from "../subjects/labels";
import type { Evidence, Reading, Resolution } from "../subjects/resolution";
import type { Language } from "../support/language";
import type { Span } from "../text/span";
import { antecedentOf } from "./clauses";
import type { Excerpt } from "./excerpts";
import { type Audience, glossOf } from "./glosses";
import { percent } from "./percent";
import { type Share, sharesOf, totalOf } from "./shares";
import { say } from "./wording";

/** What a hover says, in words and figures. Every string is plain text, yet to be escaped. */
export interface Explanation {
  readonly subject: string;
  readonly confidence: string;
  /** The subject, and then its rivals. */
  readonly candidates: readonly Candidate[];
  readonly decisions: readonly Decision[];
  /** How to read graphic bars and rows that open. */
  readonly legend: string;
}

export interface Candidate {
  readonly label: string;
  readonly confidence: string;
  readonly gloss: string | undefined;
  /** The URI of its mention. */
  readonly link: string | undefined;
  readonly excerpt: Excerpt | undefined;
}

/** What an explanation needs to know of the reader and the document. */
export interface Setting extends Audience {
  readonly linkTo: (mention: Span) => string;
  /** Absent where quoting would cost too much. */
  readonly quote?: (mention: Span) => Excerpt;
}

export interface Decision {
  readonly title: string;
  /** The sum of its rows. */
  readonly figure: string;
  readonly rows: readonly SetRow[];
}

export interface Row {
  readonly name: string;
  readonly figure: string;
  /** From -1 to 1. All the bars of a hover have one scale. */
  readonly bar: number;
}

export interface SetRow extends Row {
  /** As the paper calls it. */
  readonly term: string;
  readonly columns: readonly ColumnRow[];
}

export interface ColumnRow extends Row {
  readonly words: string;
  /** What else the column weighs; "" if only words. */
  readonly cues: string;
}

export function explain(resolution: Resolution, setting: Setting): Explanation {
  const { language, linkTo, quote } = setting;
  const { quoted, alternatives, evidence } = resolution;
  const label = (reading: Reading): string => labelOf(reading.subject, quoted);
  const candidateOf = (reading: Reading): Candidate => {
    const mention = antecedentOf(reading);
    return {
      label: fullLabelOf(reading.subject, quoted),
      confidence: percent(reading.confidence),
      gloss: glossOf(reading.subject, quoted, setting),
      link: mention && linkTo(mention),
      excerpt: mention && quote?.(mention),
    };
  };
  const [subject, rival] = [label(resolution), alternatives.map(label)[0] ?? ""];
  return {
    subject: `${fullLabelOf(resolution.subject, quoted)}が`,
    confidence: `${say(language, "confidence")} ${percent(resolution.confidence)}`,
    candidates: [resolution, ...alternatives].map(candidateOf),
    decisions: evidence ? decisionsOf(evidence, { subject, rival }, language) : [],
    legend: say(language, "legend"),
  };
}

function decisionsOf(
  evidence: Evidence,
  labels: { readonly subject: string; readonly rival: string },
  language: Language,
): Decision[] {
  const { choice, omission } = sharesOf(evidence);
  const parts = [...choice, omission].flatMap((share) => [share, ...share.columns]);
  // The floor keeps slight evidence from filling a bar.
  const scale = Math.max(1, ...parts.map(({ value }) => Math.abs(value)));
  const rowOf = ({ id, value }: (typeof parts)[number]): Row => ({
    name: say(language, id),
    figure: signed(value),
    bar: value / scale,
  });
  const decisionOf = (key: "choice" | "omission", shares: readonly Share[]): Decision => ({
    title: say(language, key, labels),
    figure: signed(totalOf(shares)),
    rows: shares.map((share) => ({
      ...rowOf(share),
      term: share.id,
      columns: share.columns.map((column) => ({
        ...rowOf(column),
        words: column.words,
        cues: cuesOf(column.id, language),
      })),
    })),
  });
  return [decisionOf("choice", choice), decisionOf("omission", [omission])];
}

function cuesOf(id: ColumnId, language: Language): string {
  return id === "pair" || id === "between" ? say(language, `${id}Cues`) : "";
}

function signed(value: number): string {
  const digits = Math.abs(value).toFixed(2);
  return `${value < 0 && Number(digits) > 0 ? "−" : "+"}${digits}`;
}

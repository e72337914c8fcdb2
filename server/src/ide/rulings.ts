import { type Decision, membersOf, type Referent } from "../annotations/decision";
import { decisionAt, type PlacedDecision } from "../annotations/placement";
import { labelOfReferent } from "../project/decided";
import { fullLabelOf } from "../subjects/labels";
import type { Resolution } from "../subjects/resolution";
import type { Language } from "../support/language";
import { isQuoted } from "../text/quotations";
import type { Span } from "../text/span";
import { escape } from "./hover-markdown";
import { say } from "./wording";

/** A person's decision, which takes the place of the model's hint. */
export interface Ruling extends PlacedDecision {
  readonly annotator: string;
}

export function rulingAt(rulings: readonly Ruling[], offset: number): Ruling | undefined {
  return decisionAt(rulings, { start: offset, end: offset + 1 });
}

/** 【姉が】, where the model would say (姉が). Nothing unless a subject is, or may be, omitted. */
export function rulingHint(
  source: string,
  decision: Decision,
  result?: Resolution,
): string | undefined {
  if (decision.verdict === "unsure") return "【？】";
  return decision.verdict === "omitted" ? `【${namesOf(source, decision, result)}が】` : undefined;
}

/** The first mention among a decision's answers. */
export function mentionOf({ answers }: Decision): Span | undefined {
  return answers.flatMap(membersOf).find((member) => member.kind === "text");
}

/** Markdown, in which no text from the document or the annotation file can act as markup. */
export function rulingHover(
  source: string,
  ruling: Ruling,
  language: Language,
  result?: Resolution,
): string {
  const { verdict, annotator, suggested, note, contextChanged } = ruling;
  const heading =
    verdict === "omitted" ? `${namesOf(source, ruling, result)}が` : say(language, verdict);
  const maker = say(language, suggested ? "decidedWithSuggestion" : "decidedAlone", { annotator });
  return [
    `**${escape(heading)}** · ${escape(maker)}`,
    note && escape(say(language, "note", { note })),
    contextChanged && say(language, "contextChanged"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** `result` is what the decision comes to with the cast's names. It has room for one subject. */
function namesOf(source: string, { predicate, answers }: Decision, result?: Resolution): string {
  if (result && answers.flatMap(membersOf).length === 1) {
    return fullLabelOf(result.subject, result.quoted);
  }
  const quoted = isQuoted(source, predicate.start);
  const nameOf = (referent: Referent): string => labelOfReferent(referent, source, quoted);
  return answers.map((answer) => membersOf(answer).map(nameOf).join("と")).join("／");
}

import { type Decision, membersOf, type Referent } from "../annotations/decision";
import { decisionAt, type PlacedDecision } from "../annotations/placement";
import { verbatim } from "../text/prose";
import { removeRuby } from "../text/ruby";
import type { Span } from "../text/span";
import { escape } from "./hover-markdown";
import { labelOf } from "./labels";
import { isQuoted } from "./quotations";
import { type Language, say } from "./wording";

/** A person's decision, which takes the place of the model's hint. */
export interface Ruling extends PlacedDecision {
  readonly annotator: string;
}

const MAX_LABEL_LENGTH = 20;

/** Joins annotators' decisions in order. Where two decide one predicate, the earlier list wins. */
export function mergeRulings(layers: readonly (readonly Ruling[])[]): Ruling[] {
  return layers.reduce<Ruling[]>(
    (merged, layer) =>
      [...merged, ...unruled(layer, merged)].sort((a, b) => a.predicate.start - b.predicate.start),
    [],
  );
}

/** The items whose predicates no one has decided. */
export function unruled<T extends { readonly predicate: Span }>(
  items: readonly T[],
  rulings: readonly Ruling[],
): T[] {
  return items.filter(({ predicate }) => !decisionAt(rulings, predicate));
}

export function rulingAt(rulings: readonly Ruling[], offset: number): Ruling | undefined {
  return decisionAt(rulings, { start: offset, end: offset + 1 });
}

/** 【姉が】, where the model would say (姉が). Nothing unless a subject is, or may be, omitted. */
export function rulingHint(source: string, decision: Decision): string | undefined {
  if (decision.verdict === "unsure") return "【？】";
  return decision.verdict === "omitted" ? `【${namesOf(source, decision)}が】` : undefined;
}

/** The first mention among a decision's answers. */
export function mentionOf({ answers }: Decision): Span | undefined {
  return answers.flatMap(membersOf).find((member) => member.kind === "text");
}

/** Markdown, in which no text from the document or the annotation file can act as markup. */
export function rulingHover(source: string, ruling: Ruling, language: Language): string {
  const { verdict, annotator, suggested, note, contextChanged } = ruling;
  const heading = verdict === "omitted" ? `${namesOf(source, ruling)}が` : say(language, verdict);
  const maker = say(language, suggested ? "decidedWithSuggestion" : "decidedAlone", { annotator });
  return [
    `**${escape(heading)}** · ${escape(maker)}`,
    note && escape(say(language, "note", { note })),
    contextChanged && say(language, "contextChanged"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function namesOf(source: string, { predicate, answers }: Decision): string {
  const nameOf = (referent: Referent): string =>
    referent.kind === "text"
      ? shorten(source.slice(referent.start, referent.end))
      : labelOf(referent, isQuoted(source, predicate.start));
  return answers.map((answer) => membersOf(answer).map(nameOf).join("と")).join("／");
}

/** A long mention keeps its end, which is its head. */
function shorten(mention: string): string {
  const characters = Array.from(removeRuby(verbatim(mention)).text.replace(/\s*\n\s*/g, ""));
  const ellipsis = characters.length > MAX_LABEL_LENGTH ? "…" : "";
  return ellipsis + characters.slice(-MAX_LABEL_LENGTH).join("");
}

import type { GoldDocument, GoldPredicate, Offsets } from "../../corpus/gold";
import { judge } from "../../corpus/judge";
import type { Discourse } from "../../subjects/discourse";
import { wordsOf } from "../../subjects/roles";
import { at } from "../../support/arrays";
import type { Parser } from "../../syntax/types";
import { contains } from "../../text/span";
import { parseText } from "../parsed-text";

export const KINDS = ["zero", "pronoun", "noun"] as const;
export type Kind = (typeof KINDS)[number];

/** A noun phrase, or the subject that a predicate may omit, as our own parse finds it. */
export interface Markable {
  readonly kind: Kind;
  readonly phrase: number;
  /** That of the labelled mention or predicate which it stands for, if there is one. */
  readonly id: string;
  /** The noun phrases before it, nearest last. */
  readonly candidates: readonly Markable[];
  /** Those of them that the labels call right. */
  readonly antecedents: readonly Markable[];
  readonly isAnaphoric: boolean;
  /** For a predicate whose subject is stated, the noun phrases that name it. */
  readonly statedSubjects: readonly number[];
}

export interface MarkedDocument {
  readonly gold: GoldDocument;
  readonly discourse: Discourse;
  readonly markables: readonly Markable[];
}

export const nounId = (start: number): string => `noun at ${start}`;
export const zeroId = (start: number): string => `zero at ${start}`;

/** The nearest earlier mention of an omitted subject. Without one, the zero is not anaphoric. */
export function antecedentOf({ kind, start, spans }: GoldPredicate): Offsets | undefined {
  if (kind === "stated" || kind === "unscored") return undefined;
  return spans.findLast(([, end]) => end <= start);
}

/** Parses a document's raw text, and aligns the labels with that parse by offsets. */
export async function markUp(parse: Parser, gold: GoldDocument): Promise<MarkedDocument> {
  const { discourse, locate } = await parseText(parse, gold.text);
  const nounEnds = discourse.map(({ mention }, phrase) => mention && locate(phrase, mention).end);
  const mentionAt = (phrase: number, spans: readonly Offsets[]): Offsets | undefined =>
    spans.find(([start, end]) => contains({ start, end }, (nounEnds[phrase] ?? 0) - 1));

  function markZero(phrase: number, candidates: readonly Markable[]): Markable[] {
    const words = locate(phrase, wordsOf(at(discourse, phrase).phrase));
    const { verdict, gold: predicate } = judge(gold, words, { kind: "someone" });
    if (verdict === "unscored") return [];
    const isAnaphoric = predicate !== undefined && antecedentOf(predicate) !== undefined;
    const subjects = [...discourse.keys()].filter((i) => mentionAt(i, predicate?.spans ?? []));
    const zero = {
      kind: "zero" as const,
      phrase,
      id: zeroId((predicate ?? words).start),
      candidates,
      antecedents: isAnaphoric ? candidates.filter((noun) => subjects.includes(noun.phrase)) : [],
      isAnaphoric,
      statedSubjects: predicate?.kind === "stated" ? subjects : [],
    };
    return [zero];
  }

  function markNoun(phrase: number, candidates: readonly Markable[]): Markable {
    const entity = gold.entities?.find((spans) => mentionAt(phrase, spans)) ?? [];
    const own = mentionAt(phrase, entity);
    return {
      kind: at(discourse, phrase).mention?.isPronoun ? "pronoun" : "noun",
      phrase,
      id: own ? nounId(own[0]) : `phrase ${phrase}`,
      candidates,
      antecedents: candidates.filter((noun) => mentionAt(noun.phrase, entity)),
      isAnaphoric: own !== entity[0],
      statedSubjects: [],
    };
  }

  const markables: Markable[] = [];
  for (const [phrase, { isPredicate, mention }] of discourse.entries()) {
    const nouns = markables.filter(({ kind }) => kind !== "zero");
    if (isPredicate) markables.push(...markZero(phrase, nouns));
    if (mention) markables.push(markNoun(phrase, nouns));
  }
  return { gold, discourse, markables };
}

import type { Column } from "../../subjects/columns";
import type { Discourse } from "../../subjects/discourse";
import type { Question } from "../../subjects/window-inputs";
import { at, range } from "../../support/arrays";
import type { Morpheme } from "../../syntax/types";

export interface SentenceQuestion extends Question {
  readonly candidates: readonly number[];
}

/** Step 1: of a predicate's candidates, the paper pairs it with those in its own sentence. */
export function withinSentence(discourse: Discourse, question: Question): SentenceQuestion {
  const { sentence } = at(discourse, question.predicate);
  const candidates = question.candidates
    .filter((candidate) => typeof candidate === "number")
    .filter((candidate) => at(discourse, candidate).sentence === sentence);
  return { predicate: question.predicate, candidates };
}

/** Each has a network of its own. A pair is anaphoric when its candidate comes first. */
export const DIRECTIONS = ["anaphoric", "cataphoric"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function directionOf(predicate: number, candidate: number): Direction {
  return candidate < predicate ? "anaphoric" : "cataphoric";
}

/** A column's word sequence, in surface order. */
export function wordsIn(discourse: Discourse, column: Column): Morpheme[] {
  return column
    .toSorted((a, b) => a.start - b.start)
    .flatMap(({ start, end }) => range(start, end))
    .flatMap((index) => at(discourse, index).phrase.morphemes);
}

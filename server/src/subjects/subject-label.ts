import { at } from "../support/arrays";
import type { Candidate } from "./candidates";
import type { Discourse, ParsedSentence } from "./discourse";
import { NEEDS_MODIFIER } from "./referents";
import type { Subject, TextSubject } from "./resolution";
import { isWord } from "./roles";

/** In half-width columns. */
const MAX_LABEL_WIDTH = 32;

/** A candidate as a reader sees it. Offsets count the sentences laid end to end. */
export function subjectOf(
  sentences: readonly ParsedSentence[],
  discourse: Discourse,
  candidate: Candidate,
): Subject {
  if (typeof candidate !== "number") return { kind: candidate };
  return textSubjectOf(sentences, discourse, candidate);
}

export function textSubjectOf(
  sentences: readonly ParsedSentence[],
  discourse: Discourse,
  candidate: number,
): TextSubject {
  const { phrase, mention, sentence, offset } = at(discourse, candidate);
  const { text } = at(sentences, sentence);
  const { start: nounStart, end } = mention ?? phrase;

  const modifier = discourse[candidate - 1];
  const modifierStart =
    modifier?.head === candidate && NEEDS_MODIFIER.test(text.slice(nounStart, end))
      ? modifier.phrase.morphemes.find(isWord)?.start
      : undefined;
  // A long compound keeps its last words, which are its head.
  const starts = phrase.morphemes.filter((m) => isWord(m) && m.start > nounStart && m.start < end);
  const options = [modifierStart ?? nounStart, nounStart, ...starts.map((m) => m.start)];
  const start =
    options.find((from) => widthOf(text.slice(from, end)) <= MAX_LABEL_WIDTH) ??
    at(options, options.length - 1);

  const sentenceOffset = offset - phrase.start;
  const label = clip(text.slice(start, end));
  return { kind: "text", start: sentenceOffset + start, end: sentenceOffset + end, label };
}

function widthOf(text: string): number {
  return 2 * text.length - (text.match(/[ -~]/g)?.length ?? 0);
}

/** Shortens a single word that is too long by itself. */
function clip(word: string): string {
  if (widthOf(word) <= MAX_LABEL_WIDTH) return word;
  return `${Array.from(word)
    .slice(0, MAX_LABEL_WIDTH / 2 - 1)
    .join("")}…`;
}

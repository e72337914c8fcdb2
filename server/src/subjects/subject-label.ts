import { at } from "../support/arrays";
import type { Candidate } from "./candidates";
import type { Discourse, ParsedSentence } from "./discourse";
import type { Subject } from "./resolution";
import { isWord } from "./roles";

const MAX_LABEL_LENGTH = 14;
/** Nouns that mean little without the word before them: その人, 書くこと. */
const NEEDS_MODIFIER = /^(?:こと|事|もの|物|者|方|かた|ほう|人|ひと|子|ところ|やつ|の)$/;

/** A candidate as a reader sees it. Offsets count the sentences laid end to end. */
export function subjectOf(
  sentences: readonly ParsedSentence[],
  discourse: Discourse,
  candidate: Candidate,
): Subject {
  if (typeof candidate !== "number") return { kind: candidate };
  const { phrase, mention, sentence, offset } = at(discourse, candidate);
  const { text } = at(sentences, sentence);
  const { start: nounStart, end } = mention ?? phrase;

  const modifier = discourse[candidate - 1];
  const modifierStart =
    modifier?.head === candidate && NEEDS_MODIFIER.test(text.slice(nounStart, end))
      ? modifier.phrase.morphemes.find(isWord)?.start
      : undefined;
  // A long compound keeps its last words, which are its head.
  const starts = phrase.morphemes.map((m) => m.start).filter((s) => s >= nounStart && s < end);
  const start =
    [modifierStart ?? nounStart, ...starts].find((s) => end - s <= MAX_LABEL_LENGTH) ??
    at(starts, starts.length - 1);

  const sentenceOffset = offset - phrase.start;
  const label = text.slice(start, end);
  return { kind: "text", start: sentenceOffset + start, end: sentenceOffset + end, label };
}

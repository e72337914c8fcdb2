import type { UnparsedSentence } from "../subjects/window";
import { at, maxBy, range } from "../support/arrays";
import { hashText } from "../support/hash";
import type { Sentence } from "../text/sentences";

/** A run of sentences that the encoder reads together. Never empty. */
export type Passage = readonly (Sentence & UnparsedSentence)[];

const MIN_LENGTH = 130;
/** Keeps a passage within the encoder's 512 positions. */
const MAX_LENGTH = 480;
const OPENING_LENGTH = 3;

/**
 * Groups sentences into passages. One starts at each sentence whose rank is the highest within
 * `MIN_LENGTH` characters, so a bound depends only on the text near it and an edit moves few.
 */
export function splitPassages(sentences: readonly Sentence[]): Passage[] {
  const ranks = sentences.map(({ text }) => rankOf(text));
  // White space is not counted, so that layout changes no bound.
  const offsets = [0];
  for (const { text } of sentences) offsets.push(at(offsets, offsets.length - 1) + text.length);
  const distance = (from: number, to: number): number =>
    Math.abs(at(offsets, to) - at(offsets, from));

  function isPeak(index: number): boolean {
    return [-1, 1].every((step) => {
      for (let other = index + step; distance(index, other) < MIN_LENGTH; other += step) {
        const isEdge = other === 0 || other === sentences.length;
        if (isEdge || at(ranks, other) >= at(ranks, index)) return false;
      }
      return true;
    });
  }

  const passages: Passage[] = [];
  let start = 0;
  for (const end of [...range(1, sentences.length).filter(isPeak), sentences.length]) {
    while (start < end) {
      let cut = start + 1;
      while (cut < end && distance(start, cut + 1) <= MAX_LENGTH) cut++;
      if (cut < end) {
        const cuts = range(start + 1, cut + 1).filter((i) => distance(start, i) >= MIN_LENGTH);
        cut = maxBy(cuts.reverse(), (i) => at(ranks, i)) ?? cut;
      }
      passages.push(sentences.slice(start, cut));
      start = cut;
    }
  }
  return passages;
}

/** As good as random. Its opening decides, so that typing on in a sentence seldom changes a bound. */
function rankOf(sentence: string): number {
  return hashText(sentence.slice(0, OPENING_LENGTH)) + hashText(sentence) / 2 ** 32;
}

/** All that is kept of some sentences with their parse and their encoding. */
export function contentOf(sentences: readonly UnparsedSentence[]): string {
  return sentences
    .map(({ text, startsQuoted, parties, names = [] }) =>
      [Number(startsQuoted), parties?.author, parties?.reader, text, ...names].join("\t"),
    )
    .join("\n");
}

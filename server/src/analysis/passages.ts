import type { UnparsedSentence } from "../subjects/window";
import { at, maxBy, range } from "../support/arrays";
import { hashText } from "../support/hash";
import type { Sentence } from "../text/sentences";

/** A run of sentences that the encoder reads together. Never empty. */
export type Passage = readonly (Sentence & UnparsedSentence)[];

const MIN_LENGTH = 130;
/** Keeps a passage within the encoder's 512 positions. */
const MAX_LENGTH = 480;

/**
 * Groups sentences into passages. One starts at each sentence whose hash is the highest within
 * `MIN_LENGTH` characters, so a bound depends only on the text near it and an edit moves few.
 */
export function splitPassages(sentences: readonly Sentence[]): Passage[] {
  const hashes = sentences.map(({ text }) => hashText(text));
  // White space is not counted, so that layout changes no bound.
  const offsets = [0];
  for (const { text } of sentences) offsets.push(at(offsets, offsets.length - 1) + text.length);
  const distance = (from: number, to: number): number =>
    Math.abs(at(offsets, to) - at(offsets, from));

  function isPeak(index: number): boolean {
    return [-1, 1].every((step) => {
      for (let other = index + step; distance(index, other) < MIN_LENGTH; other += step) {
        const isEdge = other === 0 || other === sentences.length;
        if (isEdge || at(hashes, other) >= at(hashes, index)) return false;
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
        cut = maxBy(cuts.reverse(), (i) => at(hashes, i)) ?? cut;
      }
      passages.push(sentences.slice(start, cut));
      start = cut;
    }
  }
  return passages;
}

/** All that its encoding depends on. */
export function contentOf(passage: Passage): string {
  return passage
    .map(({ text, startsQuoted, names = [] }) => [Number(startsQuoted), text, ...names].join("\t"))
    .join("\n");
}

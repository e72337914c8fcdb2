import { at } from "../support/arrays";
import type { Chunk } from "./chunker";
import type { Morpheme } from "./types";

/**
 * Drops each gloss: a parenthesis after a word, with no predicate in it, as in 東京（とうきょう）は.
 * The corpora cut these out of their sentences, so the models do best not to see them.
 */
export function withoutGlosses(morphemes: readonly Morpheme[]): Morpheme[] {
  const kept: Morpheme[] = [];
  const opens: number[] = [];
  for (const morpheme of morphemes) {
    if (morpheme.lemma === "（") opens.push(kept.length);
    kept.push(morpheme);
    const open = morpheme.lemma === "）" ? opens.pop() : undefined;
    if (open !== undefined && open > 0 && isGloss(kept.slice(open))) kept.length = open;
  }
  return kept;
}

/** Gives every dropped morpheme to the chunk that it followed. */
export function restoreGlosses(chunks: readonly Chunk[], morphemes: readonly Morpheme[]): Chunk[] {
  const starts = chunks.map((chunk) => morphemes.indexOf(at(chunk, 0)));
  return starts.map((start, index) => morphemes.slice(start, starts[index + 1]));
}

function isGloss(parenthesis: readonly Morpheme[]): boolean {
  // kuromoji finds verbs in any run of kana, so a reading is known by its letters instead.
  const isReading = parenthesis.every(({ surface }) => /^[ぁ-ゖー・、()（）]+$/.test(surface));
  return isReading || parenthesis.every(({ form }) => form === "*");
}

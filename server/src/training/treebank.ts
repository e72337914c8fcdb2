import { surfaceOf, type KnpTree } from "../corpus/knp";
import { at } from "../support/arrays";
import { splitAt, type Chunk } from "../syntax/chunker";
import { withoutGlosses } from "../syntax/glosses";
import type { Tokenizer } from "../syntax/tokenizer";
import { ROOT, type Morpheme } from "../syntax/types";

/** A gold tree, redrawn over the morphemes that the parser will see. */
export interface AlignedTree {
  readonly text: string;
  readonly morphemes: readonly Morpheme[];
  /** Whether each morpheme starts a chunk. */
  readonly boundaries: readonly boolean[];
  readonly chunks: readonly Chunk[];
  readonly heads: readonly number[];
}

/** Bunsetsu that share a morpheme become one chunk: 彼と｜して, as IPADIC has として for one word. */
export function alignTree(tokenizer: Tokenizer, { bunsetsu }: KnpTree): AlignedTree {
  const texts = bunsetsu.map(({ phrases }) => phrases.map(surfaceOf).join(""));
  const text = texts.join("");
  const bunsetsuAt = texts.flatMap(({ length }, index) => Array<number>(length).fill(index));
  const morphemes = withoutGlosses(tokenizer(text));
  const boundaries = morphemes.map(({ start }, index) => {
    const previous = morphemes[index - 1];
    return !previous || bunsetsuAt[previous.end - 1] !== bunsetsuAt[start];
  });
  const chunks = splitAt(morphemes, boundaries);
  const lastBunsetsu = chunks.map((chunk) => at(bunsetsuAt, at(chunk, chunk.length - 1).end - 1));
  const heads = lastBunsetsu.map((own, index) => {
    const head = lastBunsetsu.findIndex((other) => other >= at(bunsetsu, own).head);
    return head > index ? head : ROOT;
  });
  return { text, morphemes, boundaries, chunks, heads };
}

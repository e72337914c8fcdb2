import { surfaceOf, type KnpTree } from "../corpus/knp";
import { at } from "../support/arrays";
import { splitAt, type Chunk } from "../syntax/chunker";
import { withoutGlosses } from "../syntax/glosses";
import type { Tokenizer } from "../syntax/tokenizer";
import { ROOT, type Morpheme } from "../syntax/types";

/** A gold tree, redrawn over the morphemes that the parser will see. */
export interface AlignedTree {
  readonly morphemes: readonly Morpheme[];
  /** Whether each morpheme starts a chunk. */
  readonly boundaries: readonly boolean[];
  readonly chunks: readonly Chunk[];
  readonly heads: readonly number[];
}

/** Where a morpheme straddles two bunsetsu, it goes to the first. */
export function alignTree(tokenizer: Tokenizer, { bunsetsu }: KnpTree): AlignedTree {
  const texts = bunsetsu.map(({ phrases }) => phrases.map(surfaceOf).join(""));
  const bunsetsuAt = texts.flatMap((text, index) => Array<number>(text.length).fill(index));
  const morphemes = withoutGlosses(tokenizer(texts.join("")));
  const owners = morphemes.map(({ start }) => at(bunsetsuAt, start));
  const boundaries = owners.map((owner, index) => owner !== owners[index - 1]);
  const chunkOwners = owners.filter((_, index) => boundaries[index]);
  const heads = chunkOwners.map((owner, index) => {
    // A chunk that swallowed later bunsetsu takes the head of the last of them.
    const { head } = at(bunsetsu, (chunkOwners[index + 1] ?? owner + 1) - 1);
    const headChunk = chunkOwners.findLastIndex((other) => other <= head);
    return headChunk > index ? headChunk : ROOT;
  });
  return { morphemes, boundaries, chunks: splitAt(morphemes, boundaries), heads };
}

import type { KnpDocument } from "../corpus/knp";
import { arcFeatures } from "../syntax/arc-features";
import { findCandidates } from "../syntax/attacher";
import { describeGaps } from "../syntax/chunker";
import { profile, type Profile } from "../syntax/profiles";
import type { Tokenizer } from "../syntax/tokenizer";
import { ATTACHER_SIZE, CHUNKER_SIZE, encodeWeights } from "../syntax/weights";
import { trainRanker, type Choice, type Schedule } from "./ranker";
import { alignTree, type AlignedTree } from "./treebank";

const CHUNKER: Schedule = { size: CHUNKER_SIZE, epochs: 3, learningRate: 0.2 };
const ATTACHER: Schedule = { size: ATTACHER_SIZE, epochs: 3, learningRate: 0.05 };

/** Weights for `createParser`. The same documents always give the same bytes. */
export function trainParser(tokenizer: Tokenizer, documents: readonly KnpDocument[]): Uint8Array {
  const trees = documents.flatMap(({ trees }) => trees.map((tree) => alignTree(tokenizer, tree)));
  const profiled = trees.map(({ chunks, heads }) => ({ profiles: profile(chunks), heads }));
  return encodeWeights({
    chunker: trainRanker(trees, boundaryChoices, CHUNKER),
    attacher: trainRanker(profiled, (tree) => headChoices(tree.profiles, tree.heads), ATTACHER),
  });
}

function* boundaryChoices({ morphemes, boundaries }: AlignedTree): Iterable<Choice> {
  for (const [index, gap] of describeGaps(morphemes).entries()) {
    if (typeof gap !== "boolean") yield { options: [[], gap], answer: Number(boundaries[index]) };
  }
}

function* headChoices(profiles: readonly Profile[], heads: readonly number[]): Iterable<Choice> {
  for (const [index, head] of heads.entries()) {
    const candidates = findCandidates(profiles, heads, index);
    const answer = candidates.indexOf(head);
    if (answer < 0 || candidates.length < 2) continue;
    const options = candidates.map((_, rank) =>
      arcFeatures(profiles, heads, index, candidates, rank),
    );
    yield { options, answer };
  }
}

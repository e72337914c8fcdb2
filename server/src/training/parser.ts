import type { KnpDocument } from "../corpus/knp";
import { arcFeatures } from "../syntax/arc-features";
import { findCandidates } from "../syntax/attacher";
import { describeGaps } from "../syntax/chunker";
import { profile, type Profile } from "../syntax/profiles";
import type { Tokenizer } from "../syntax/tokenizer";
import { ATTACHER_SIZE, CHUNKER_SIZE, encodeWeights } from "../syntax/weights";
import { trainRanker, type Choice, type Settings } from "./ranker";
import { alignTree, type AlignedTree } from "./treebank";

interface Example extends AlignedTree {
  readonly profiles: readonly Profile[];
}

const CHUNKER: Settings = { size: CHUNKER_SIZE, learningRate: 0.3 };
const ATTACHER: Settings = { size: ATTACHER_SIZE, learningRate: 0.04 };

/** Weights for `createParser`. The same documents always give the same bytes. */
export function trainParser(tokenizer: Tokenizer, documents: readonly KnpDocument[]): Uint8Array {
  const examplesOf = ({ trees }: KnpDocument): Example[] =>
    trees
      .map((tree) => alignTree(tokenizer, tree))
      .map((tree) => ({ ...tree, profiles: profile(tree.chunks) }));
  const web = documents.filter((document) => !isWikipedia(document)).flatMap(examplesOf);
  const all = [...web, ...documents.filter(isWikipedia).flatMap(examplesOf)];
  // The corpora disagree on where bunsetsu end. KWDLC is more like our users' text, so it goes last.
  const epochs = [all, web, web];
  return encodeWeights({
    chunker: trainRanker(epochs, boundaryChoices, CHUNKER),
    attacher: trainRanker(epochs, headChoices, ATTACHER),
  });
}

function isWikipedia({ id }: KnpDocument): boolean {
  return id.startsWith("wiki");
}

function* boundaryChoices({ morphemes, boundaries }: Example): Iterable<Choice> {
  for (const [index, gap] of describeGaps(morphemes).entries()) {
    if (typeof gap !== "boolean") yield { options: [[], gap], answer: Number(boundaries[index]) };
  }
}

function* headChoices({ profiles, heads }: Example): Iterable<Choice> {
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

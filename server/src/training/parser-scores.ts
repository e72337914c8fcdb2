import type { KnpDocument } from "../corpus/knp";
import { at, sum } from "../support/arrays";
import { attach } from "../syntax/attacher";
import { createParser } from "../syntax/parser";
import type { Tokenizer } from "../syntax/tokenizer";
import { ROOT } from "../syntax/types";
import { decodeWeights } from "../syntax/weights";
import { shift, type Span } from "../text/span";
import { alignTree } from "./treebank";

export interface ParserScores {
  /** F of bunsetsu on raw sentences; both ends must match. */
  readonly bunsetsuF: number;
  /** On raw sentences, the share of gold non-root bunsetsu whose end and head's end both match. */
  readonly attachment: number;
  /** The share of non-root bunsetsu given the right head, when the gold bunsetsu are supplied. */
  readonly attachmentOnGoldBunsetsu: number;
}

type Tree = readonly (Span & { readonly head: number })[];

export function scoreParser(
  tokenizer: Tokenizer,
  weights: Uint8Array,
  documents: readonly KnpDocument[],
): ParserScores {
  const parse = createParser(tokenizer, weights);
  const pairs = documents.map(({ text, sentences, trees }) => ({
    gold: trees.map(({ bunsetsu }) => bunsetsu),
    found: sentences.map(({ start, end }) =>
      parse(text.slice(start, end)).map((phrase) => ({ ...phrase, ...shift(phrase, start) })),
    ),
  }));
  const count = (keysOf: (tree: Tree) => string[]) => {
    const keys = (side: "gold" | "found") =>
      pairs.flatMap((pair, id) => pair[side].flatMap(keysOf).map((key) => `${id} ${key}`));
    const [gold, found] = [keys("gold"), new Set(keys("found"))];
    return { gold: gold.length, found: found.size, both: gold.filter((k) => found.has(k)).length };
  };
  const [spans, arcs] = [count(spanKeys), count(arcKeys)];
  return {
    bunsetsuF: (2 * spans.both) / (spans.gold + spans.found),
    attachment: arcs.both / arcs.gold,
    attachmentOnGoldBunsetsu: scoreAttacher(tokenizer, decodeWeights(weights).attacher, documents),
  };
}

function spanKeys(tree: Tree): string[] {
  return tree.map(({ start, end }) => `${start} ${end}`);
}

function arcKeys(tree: Tree): string[] {
  return tree.flatMap(({ end, head }) => (head === ROOT ? [] : `${end} ${at(tree, head).end}`));
}

function scoreAttacher(
  tokenizer: Tokenizer,
  weights: Int8Array,
  documents: readonly KnpDocument[],
): number {
  const outcomes = documents
    .flatMap(({ trees }) => trees)
    .flatMap((tree) => {
      const { chunks, heads } = alignTree(tokenizer, tree);
      const found = attach(chunks, weights);
      return heads.flatMap((head, index) => (head === ROOT ? [] : Number(head === found[index])));
    });
  return sum(outcomes) / outcomes.length;
}

import type { KnpDocument } from "../corpus/knp";
import { at } from "../support/arrays";
import { attach } from "../syntax/attacher";
import type { Chunk } from "../syntax/chunker";
import { createParser } from "../syntax/parser";
import type { Tokenizer } from "../syntax/tokenizer";
import { ROOT } from "../syntax/types";
import { decodeWeights } from "../syntax/weights";
import { shift, type Span } from "../text/span";
import { alignTree } from "./treebank";

export interface TreeScores {
  /** A bunsetsu is right when both its ends are. */
  readonly bunsetsuF: number;
  /** The share of gold non-root bunsetsu whose end and whose head's end are both matched. */
  readonly attachment: number;
}

export interface ParserScores {
  /** From raw text, against the corpus as it is. */
  readonly strict: TreeScores;
  /** From raw text, with gold bunsetsu joined where one IPADIC word spans them, as として does. */
  readonly aligned: TreeScores;
  /** From those joined gold bunsetsu. */
  readonly givenBunsetsu: TreeScores;
}

type Tree = readonly (Span & { readonly head: number })[];

/** The gold trees of one text, and the parser's. */
interface Comparison {
  readonly gold: readonly Tree[];
  readonly found: readonly Tree[];
}

export function scoreParser(
  tokenizer: Tokenizer,
  weights: Uint8Array,
  documents: readonly KnpDocument[],
): ParserScores {
  const parse = createParser(tokenizer, weights);
  const { attacher } = decodeWeights(weights);
  const aligned = documents.flatMap(({ trees }) => trees.map((tree) => alignTree(tokenizer, tree)));
  return {
    strict: compare(
      documents.map(({ text, sentences, trees }) => ({
        gold: trees.map(({ bunsetsu }) => bunsetsu),
        found: sentences.map(({ start, end }) =>
          parse(text.slice(start, end)).map((phrase) => ({ ...phrase, ...shift(phrase, start) })),
        ),
      })),
    ),
    aligned: compare(
      aligned.map(({ text, chunks, heads }) => ({
        gold: [toTree(chunks, heads)],
        found: [parse(text)],
      })),
    ),
    givenBunsetsu: compare(
      aligned.map(({ chunks, heads }) => ({
        gold: [toTree(chunks, heads)],
        found: [toTree(chunks, attach(chunks, attacher))],
      })),
    ),
  };
}

function toTree(chunks: readonly Chunk[], heads: readonly number[]): Tree {
  return chunks.map((chunk, index) => ({
    start: at(chunk, 0).start,
    end: at(chunk, chunk.length - 1).end,
    head: at(heads, index),
  }));
}

function compare(comparisons: readonly Comparison[]): TreeScores {
  const spans = count(comparisons, (tree) => tree.map(({ start, end }) => `${start} ${end}`));
  const arcs = count(comparisons, (tree) =>
    tree.flatMap(({ end, head }) => (head === ROOT ? [] : `${end} ${at(tree, head).end}`)),
  );
  return {
    bunsetsuF: (2 * spans.both) / (spans.gold + spans.found),
    attachment: arcs.both / arcs.gold,
  };
}

function count(
  comparisons: readonly Comparison[],
  keysOf: (tree: Tree) => string[],
): Record<"gold" | "found" | "both", number> {
  const totals = { gold: 0, found: 0, both: 0 };
  for (const comparison of comparisons) {
    const gold = comparison.gold.flatMap(keysOf);
    const found = new Set(comparison.found.flatMap(keysOf));
    totals.gold += gold.length;
    totals.found += found.size;
    totals.both += gold.filter((key) => found.has(key)).length;
  }
  return totals;
}

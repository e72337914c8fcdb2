import { COLUMN_SETS, COLUMNS } from "../../subjects/columns";
import { loadGraph } from "../../subjects/graph";
import type { Lexicon } from "../../subjects/lexicon";
import type { ModelFolder } from "../../subjects/model-folder";
import { type FloatTensor, rowOf } from "../../subjects/tensors";
import { at, maxBy, sum } from "../../support/arrays";
import type { Morpheme } from "../../syntax/types";
import { Grams, WIDEST, WIDTHS } from "./grams";
import type { Direction } from "./pairs";

/** A pair's word sequences, in the order of `COLUMNS`. */
export type PairWords = readonly (readonly Morpheme[])[];

export interface PairScore {
  /** The log odds of the final softmax: `bias` plus every column's term. */
  readonly logit: number;
  readonly bias: number;
  readonly columns: readonly ColumnScore[];
}

interface ColumnScore {
  readonly term: number;
  /** The n-grams that added most to the term, and least. */
  readonly raising: string;
  readonly lowering: string;
}

/** Step 2, for pairs of one direction. */
export type PairNetwork = (pairs: readonly PairWords[]) => Promise<PairScore[]>;

interface GraphOutputs {
  /** [gram, set * filter] The convolution layer. */
  readonly maps: FloatTensor;
  /** [column, filter] The final layer's weights for true, less those for false. */
  readonly weights: FloatTensor;
  readonly bias: FloatTensor;
}

/** The graph convolves. Pooling is left to this side, which thus knows the n-gram at each peak. */
export async function loadPairNetwork(
  folder: ModelFolder,
  direction: Direction,
  lexicon: Lexicon,
): Promise<PairNetwork> {
  const graph = await loadGraph(folder, `${direction}.onnx`, 1);
  return async (pairs) => {
    if (pairs.length === 0) return [];
    const grams = new Grams();
    const numbered = pairs.map((columns) =>
      columns.map((words) => ({
        words,
        members: grams.add(words.map(({ lemma }) => lexicon.wordRow(lemma))),
      })),
    );
    const outputs = await graph<GraphOutputs>(grams.toInputs());
    const bias = at(outputs.bias.data, 0);
    return numbered.map((pair) => {
      const columns = pair.map(({ words, members }, index) => pool(outputs, index, words, members));
      return { logit: bias + sum(columns.map(({ term }) => term)), bias, columns };
    });
  };
}

/** Max-pools one column, and weighs its features. */
function pool(
  { maps, weights }: GraphOutputs,
  column: number,
  words: readonly Morpheme[],
  members: readonly number[],
): ColumnScore {
  const own = rowOf(weights, column);
  const firstFilter = COLUMN_SETS.indexOf(at(COLUMNS, column).set) * own.length;
  const [stride, perWidth] = [at(maps.dims, 1), own.length / WIDTHS.length];

  // What each n-gram adds to the term, by its place and then its width.
  const added = new Float64Array(members.length * WIDTHS.length);
  own.forEach((weight, filter) => {
    let peak = 0;
    let highest = 0;
    for (let place = 0; place < members.length; place++) {
      const value = maps.data[(members[place] ?? 0) * stride + firstFilter + filter] ?? 0;
      if (value > highest) {
        peak = place;
        highest = value;
      }
    }
    const cell = peak * WIDTHS.length + Math.floor(filter / perWidth);
    added[cell] = at(added, cell) + weight * highest;
  });

  const grams = [...added].map((part, cell) => {
    const start = Math.floor(cell / WIDTHS.length) - WIDEST;
    return { part, start: Math.max(0, start), end: start + at(WIDTHS, cell % WIDTHS.length) };
  });
  const worded = grams.filter(({ part, end }) => part !== 0 && end > 0);
  const foremost = (sign: number): string => {
    const { start = 0, end = 0 } = maxBy(worded, ({ part }) => sign * part) ?? {};
    return words
      .slice(start, end)
      .map(({ surface }) => surface)
      .join("");
  };
  return { term: sum([...added]), raising: foremost(1), lowering: foremost(-1) };
}

import { at, maxBy } from "../support/arrays";
import { type Column, COLUMN_SETS, COLUMNS, createColumnReader } from "./columns";
import type { Discourse } from "./discourse";
import type { Features, Scores } from "./network";
import type { Explainer } from "./scorer";
import { rowOf } from "./tensors";

export function createExplainer(
  discourse: Discourse,
  features: Features,
  scores: Scores,
): Explainer {
  const columnsOf = createColumnReader(discourse);
  const filters = at(scores.filterWeights.dims, 2);
  const width = filters * COLUMN_SETS.length;

  /** Max-pooling keeps one place for each filter. Sums what the filters at each place added. */
  function drivingWords(column: Column, set: number, weights: Float32Array, sign: number): string {
    const [maps, peaks] = [features.maps.data, features.peaks.data];
    const places = new Map<number, { phrase: number; morpheme: number; added: number }>();
    for (let filter = 0; filter < filters; filter++) {
      const offset = set * filters + filter;
      let peak = -1;
      let highest = 0;
      for (const { start, end } of column) {
        for (let phrase = start; phrase < end; phrase++) {
          const value = maps[phrase * width + offset] ?? 0;
          if (value <= highest) continue;
          peak = phrase;
          highest = value;
        }
      }
      if (peak < 0) continue;
      const morpheme = peaks[peak * width + offset] ?? 0;
      const key = morpheme * discourse.length + peak;
      const added = (places.get(key)?.added ?? 0) + (weights[filter] ?? 0) * highest;
      places.set(key, { phrase: peak, morpheme, added });
    }
    const place = maxBy(places.values(), ({ added }) => added * sign);
    return place ? trigramAt(discourse, place.phrase, place.morpheme) : "";
  }

  return ({ predicate, question }, chosen, rival) => {
    const [terms, rivalTerms] = [rowOf(scores.terms, chosen.pair), rowOf(scores.terms, rival.pair)];
    const columns = columnsOf(predicate, chosen.candidate);
    const weights = rowOf(scores.filterWeights, question);
    return {
      logit: at(rowOf(scores.pairLogits, chosen.pair), 0),
      bias: at(terms, 0),
      rivalBias: at(rivalTerms, 0),
      columns: COLUMNS.map(({ set, id }, index) => {
        const [term, rivalTerm] = [at(terms, 1 + index), at(rivalTerms, 1 + index)];
        const own = weights.subarray(index * filters, (index + 1) * filters);
        const sign = Math.sign(term - rivalTerm || term);
        const words = drivingWords(at(columns, index), COLUMN_SETS.indexOf(set), own, sign);
        return { id, term, rivalTerm, words };
      }),
    };
  };
}

/** A filter reads a morpheme and its two neighbours, which may lie in the next phrases. */
function trigramAt(discourse: Discourse, phrase: number, morpheme: number): string {
  const { morphemes } = at(discourse, phrase).phrase;
  return [
    morphemes[morpheme - 1] ?? discourse[phrase - 1]?.phrase.morphemes.at(-1),
    morphemes[morpheme],
    morphemes[morpheme + 1] ?? discourse[phrase + 1]?.phrase.morphemes[0],
  ]
    .map((word) => word?.surface ?? "")
    .join("");
}

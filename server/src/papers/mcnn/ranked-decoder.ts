import type { Choice, Decoder } from "../../subjects/decoder";
import { at } from "../../support/arrays";

/** The antecedent, and the runners-up that a hover lists. */
const SHOWN = 4;

/**
 * Steps 3 and 4 of Iida et al. (2016): rank all pairs, and from the top down to a threshold, give
 * each predicate the first candidate that comes. Those that come later are only its runners-up.
 */
export function createRankedDecoder(threshold: number): Decoder {
  return (_scene, beliefs) => {
    const ranked = beliefs
      .flatMap(({ entities }, position) => entities.map((entity) => ({ entity, position })))
      .sort((a, b) => b.entity.omitted - a.entity.omitted);
    const positions = beliefs.map((): Choice[] => []);
    for (const { entity, position } of ranked) {
      const choices = at(positions, position);
      const isTaken = choices.length === 0 ? entity.omitted > threshold : choices.length < SHOWN;
      if (isTaken) choices.push({ ...entity, confidence: entity.omitted });
    }
    return positions;
  };
}

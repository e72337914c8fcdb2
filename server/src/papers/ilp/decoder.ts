import type { Decoder } from "../../subjects/decoder";
import { at } from "../../support/arrays";
import { resolveJointly } from "./joint-program";
import type { Solver } from "./solver";

/**
 * ILP +BF +SUBJ over a window, with the network in place of the paper's three classifiers.
 * The candidates are the readings that `propose` calibrates, and a link's chance is its confidence.
 */
export function createIlpDecoder(solve: Solver, propose: Decoder): Decoder {
  return (scene, beliefs) => {
    const proposals = propose(scene, beliefs);
    const markables = beliefs.map(({ omitted, stated }, index) => ({
      antecedents: at(proposals, index).map(({ confidence }) => confidence),
      anaphoric: omitted,
      subject: stated,
    }));
    const links = resolveJointly(solve, markables, { bestFirst: true, subjectDetection: true });
    return proposals.map((readings, index) => {
      const [chosen] = at(links, index);
      return chosen === undefined ? [] : [at(readings, chosen), ...readings.toSpliced(chosen, 1)];
    });
  };
}

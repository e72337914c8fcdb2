import { at, maxBy, range } from "../../support/arrays";
import { type Chances, type Extensions, resolveJointly } from "./joint-program";
import type { Solver } from "./solver";

/** Gives the indexes of each markable's antecedents: none if it is not anaphoric. */
export type System = (markables: readonly Chances[], solve: Solver) => number[][];

/** The two baselines and the four programs of section 4.2, by the paper's names. */
export const SYSTEMS = {
  PAIRWISE: (markables) => markables.map(likelyLinks),
  "DS-CASCADE": (markables) => markables.map(bestLinkOfAnaphor),
  ILP: jointly({ bestFirst: false, subjectDetection: false }),
  "ILP +BF": jointly({ bestFirst: true, subjectDetection: false }),
  "ILP +SUBJ": jointly({ bestFirst: false, subjectDetection: true }),
  "ILP +BF +SUBJ": jointly({ bestFirst: true, subjectDetection: true }),
} as const satisfies Record<string, System>;

export type SystemName = keyof typeof SYSTEMS;

function likelyLinks({ antecedents }: Chances): number[] {
  return range(0, antecedents.length).filter((i) => at(antecedents, i) > 0.5);
}

function bestLinkOfAnaphor({ antecedents, anaphoric }: Chances): number[] {
  const best = maxBy(antecedents.keys(), (i) => at(antecedents, i));
  return anaphoric > 0.5 && best !== undefined ? [best] : [];
}

function jointly(extensions: Extensions): System {
  return (markables, solve) => resolveJointly(solve, markables, extensions);
}

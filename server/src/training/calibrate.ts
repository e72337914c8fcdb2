import { judge } from "../corpus/judge";
import { type Calibration, calibrationFeatures } from "../subjects/calibration";
import { contendersOf } from "../subjects/decoder";
import { predicateSpan } from "../subjects/predication";
import { subjectOf } from "../subjects/subject-label";
import type { LabelledWindow } from "./labelled-windows";
import { fitRegression } from "./regression";

export interface Observation {
  readonly features: Calibration;
  readonly right: boolean;
  readonly weight: number;
}

/** Runners-up are many and are only listed in a hover, so they count for less. */
const RUNNER_UP_WEIGHT = 0.1;
const REGRESSION = { variance: 1, sweeps: 200 };

/** Each reading that the network offers in a window, and whether it is right. */
export function observe({ gold, window, toSource }: LabelledWindow): Observation[] {
  const { sentences, discourse, beliefs } = window;
  return beliefs.flatMap((belief) => {
    const predicate = toSource(predicateSpan(discourse, belief.predicate));
    return contendersOf(window, belief).flatMap((entity, rank) => {
      const subject = subjectOf(sentences, discourse, entity.candidate);
      const placed = subject.kind === "text" ? { ...subject, ...toSource(subject) } : subject;
      const { verdict } = judge(gold, predicate, placed);
      if (verdict === "unscored") return [];
      const features = calibrationFeatures(belief, entity);
      return { features, right: verdict === "right", weight: rank === 0 ? 1 : RUNNER_UP_WEIGHT };
    });
  });
}

export function fitCalibration(observations: readonly Observation[]): Calibration {
  const instances = observations.map(({ features, right, weight }) => ({
    features: Object.entries(features),
    positive: right,
    weight,
  }));
  const weights = [...fitRegression(instances, REGRESSION)];
  return Object.fromEntries(weights.sort(([a], [b]) => (a < b ? -1 : 1)));
}

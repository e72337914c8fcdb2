import { sum } from "../support/arrays";
import { type Belief, type Entity, sigmoid } from "./entities";

/** A logistic regression's weights by feature, fitted on dev text after training. */
export type Calibration = Readonly<Record<string, number>>;

/** At this confidence, about four hints in five are right on every dev set. */
export const DEFAULT_MIN_CONFIDENCE = 0.6;

const EPSILON = 1e-4;
const logit = (p: number): number => Math.log((p + EPSILON) / (Math.max(0, 1 - p) + EPSILON));

export function calibrationFeatures(belief: Belief, entity: Entity): Calibration {
  // Doubt over whether this entity is stated or omitted is no doubt over who the subject is.
  const chance = entity.omitted / (1 - entity.stated + EPSILON);
  return {
    bias: 1,
    chance: logit(chance),
    naming: logit(entity.naming),
    either: logit(Math.max(chance, entity.naming * belief.omitted)),
    omitted: logit(belief.omitted),
    [typeof entity.candidate === "number" ? "text" : entity.candidate]: 1,
  };
}

export function confidenceOf(features: Calibration, weights: Calibration): number {
  return sigmoid(sum(Object.entries(features).map(([name, x]) => x * (weights[name] ?? 0))));
}

import { sigmoid } from "../../subjects/entities";
import { sum } from "../../support/arrays";
import { fitRegression, type Instance } from "../regression";
import type { Features } from "./features";

export interface Example {
  readonly features: Features;
  readonly positive: boolean;
}

/** Gives the chance of the positive class. */
export type Classifier = (features: Features) => number;

/** The variance was chosen on dev. */
const REGRESSION = { variance: 1, sweeps: 15 };

/** With two classes, maximum entropy is logistic regression. */
export function trainClassifier(examples: Iterable<Example>): Classifier {
  const weights = fitRegression(instancesOf(examples), REGRESSION);
  return (features) => sigmoid(sum(namesOf(features).map((name) => weights.get(name) ?? 0)));
}

function* instancesOf(examples: Iterable<Example>): Iterable<Instance> {
  for (const { features, positive } of examples) {
    yield { features: namesOf(features).map((name) => [name, 1]), positive, weight: 1 };
  }
}

function namesOf(features: Features): string[] {
  const names = new Set(["bias"]);
  for (const [name, values] of Object.entries(features)) {
    if (typeof values === "object") for (const value of values) names.add(`${name}=${value}`);
    else if (values !== false) names.add(`${name}=${String(values)}`);
  }
  return [...names];
}

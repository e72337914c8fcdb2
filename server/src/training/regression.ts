import { sigmoid } from "../subjects/entities";

/** The features that are not zero. A name occurs at most once. */
export type SparseVector = readonly (readonly [name: string, value: number])[];

export interface Instance {
  readonly features: SparseVector;
  readonly positive: boolean;
  readonly weight: number;
}

export interface Settings {
  /** Of the Gaussian prior on each weight. */
  readonly variance: number;
  readonly sweeps: number;
}

/** The instances that have one feature, and its value in each. */
interface Column {
  readonly rows: number[];
  readonly values: number[];
}

/** Where the model is sure and wrong, the loss is nearly straight and a full step overshoots. */
const LONGEST_STEP = 1;

/** Logistic regression with a Gaussian prior, by Newton steps on one weight at a time. */
export function fitRegression(
  instances: Iterable<Instance>,
  { variance, sweeps }: Settings,
): Map<string, number> {
  const columns = new Map<string, Column>();
  const targets: number[] = [];
  const importances: number[] = [];
  for (const { features, positive, weight } of instances) {
    for (const [name, value] of features) {
      let column = columns.get(name);
      if (!column) columns.set(name, (column = { rows: [], values: [] }));
      column.rows.push(targets.length);
      column.values.push(value);
    }
    targets.push(Number(positive));
    importances.push(weight);
  }

  const logits = new Float64Array(targets.length);
  function improve(current: number, { rows, values }: Column): number {
    let [slope, curvature] = [current / variance, 1 / variance];
    rows.forEach((row, k) => {
      const x = values[k] ?? 0;
      const p = sigmoid(logits[row] ?? 0);
      const importance = importances[row] ?? 0;
      slope += importance * (p - (targets[row] ?? 0)) * x;
      curvature += importance * p * (1 - p) * x * x;
    });
    const step = Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, -slope / curvature));
    rows.forEach((row, k) => (logits[row] = (logits[row] ?? 0) + step * (values[k] ?? 0)));
    return current + step;
  }

  const weights = new Map<string, number>();
  for (let sweep = 0; sweep < sweeps; sweep++) {
    for (const [name, column] of columns)
      weights.set(name, improve(weights.get(name) ?? 0, column));
  }
  return weights;
}

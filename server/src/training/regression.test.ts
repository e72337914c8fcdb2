import { expect, it } from "vitest";
import { sigmoid } from "../subjects/entities";
import { fitRegression, type Instance } from "./regression";

function group(features: Record<string, number>, positives: number, negatives: number): Instance[] {
  return [
    { features: Object.entries(features), positive: true, weight: positives },
    { features: Object.entries(features), positive: false, weight: negatives },
  ];
}

it("recovers each group's rate, even where one lies far from the rest", () => {
  const instances = [...group({ bias: 1 }, 100, 99_900), ...group({ bias: 1, x: 2 }, 900, 100)];
  const weights = fitRegression(instances, { variance: 1e6, sweeps: 200 });
  const [bias = NaN, x = NaN] = [weights.get("bias"), weights.get("x")];
  expect(sigmoid(bias)).toBeCloseTo(0.001, 5);
  expect(sigmoid(bias + 2 * x)).toBeCloseTo(0.9, 3);
});

it("stops where the prior balances the evidence", () => {
  const weight =
    fitRegression(group({ x: 1 }, 3, 0), { variance: 0.5, sweeps: 20 }).get("x") ?? NaN;
  expect(weight / 0.5).toBeCloseTo(3 * (1 - sigmoid(weight)), 6);
});

import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { range, sum } from "../../support/arrays";
import { type Chances, type Extensions, resolveJointly } from "./joint-program";
import { loadSolver, type Solver } from "./solver";

const PLAIN = { bestFirst: false, subjectDetection: false };

let solve: Solver;
beforeAll(async () => {
  solve = await loadSolver();
});

/** The paper's objective for these antecedents, at the best y and z that its constraints allow. */
function costOf(chances: Chances, chosen: readonly number[], extensions: Extensions): number {
  const cost = (p: number, value: number): number => -Math.log(value ? p : 1 - p);
  const subject = extensions.subjectDetection ? chances.subject : undefined;
  const xs = chances.antecedents.map((_, i) => Number(chosen.includes(i)));
  const totals = [0, 1].flatMap((y) =>
    [0, 1].map((z) => {
      const isAllowed =
        xs.every((x) => x <= y) &&
        y <= sum(xs) &&
        y * (extensions.bestFirst ? 1 : xs.length) >= sum(xs) &&
        y + z <= 1;
      if (!isAllowed) return Infinity;
      return (
        sum(chances.antecedents.map((p, i) => cost(p, xs[i] ?? 0))) +
        cost(chances.anaphoric, y) +
        (subject === undefined ? 0 : cost(subject, z))
      );
    }),
  );
  return Math.min(...totals);
}

function subsets(size: number): number[][] {
  return range(0, 2 ** size).map((bits) => range(0, size).filter((i) => (bits >> i) & 1));
}

describe("the joint program", () => {
  it("costs as little as the best that brute force finds", () => {
    const chance = fc.integer({ min: 1, max: 999 }).map((thousandths) => thousandths / 1000);
    const markable = fc.record(
      { antecedents: fc.array(chance, { maxLength: 6 }), anaphoric: chance, subject: chance },
      { requiredKeys: ["antecedents", "anaphoric"] },
    );
    const variant = fc.record({ bestFirst: fc.boolean(), subjectDetection: fc.boolean() });
    fc.assert(
      fc.property(fc.array(markable, { maxLength: 5 }), variant, (markables, extensions) => {
        const solution = resolveJointly(solve, markables, extensions);
        expect(solution).toHaveLength(markables.length);
        // No constraint ties two markables, so the best for each is the best for all.
        for (const [j, chances] of markables.entries()) {
          const all = subsets(chances.antecedents.length).map((s) =>
            costOf(chances, s, extensions),
          );
          expect(costOf(chances, solution[j] ?? [], extensions)).toBeCloseTo(Math.min(...all), 6);
        }
      }),
      { seed: 2011, numRuns: 300 },
    );
  });

  it("lets each classifier overrule the other when it is the surer", () => {
    const markables = [
      { antecedents: [0.1, 0.3], anaphoric: 0.9 },
      { antecedents: [0.1, 0.6], anaphoric: 0.1 },
    ];
    expect(resolveJointly(solve, markables, PLAIN)).toEqual([[1], []]);
  });

  it("keeps only the best antecedent under Best First", () => {
    const markables = [{ antecedents: [0.7, 0.2, 0.8], anaphoric: 0.6 }];
    expect(resolveJointly(solve, markables, PLAIN)).toEqual([[0, 2]]);
    expect(resolveJointly(solve, markables, { ...PLAIN, bestFirst: true })).toEqual([[2]]);
  });

  it("leaves a predicate alone when its subject is detected", () => {
    const markables = [{ antecedents: [0.7], anaphoric: 0.6, subject: 0.95 }];
    expect(resolveJointly(solve, markables, PLAIN)).toEqual([[0]]);
    expect(resolveJointly(solve, markables, { ...PLAIN, subjectDetection: true })).toEqual([[]]);
  });

  it("takes chances of exactly 0 and 1, and those that rounding has put past 1", () => {
    const markables = [{ antecedents: [0, 1], anaphoric: 1 + 1e-12, subject: 0 }];
    expect(resolveJointly(solve, markables, { ...PLAIN, subjectDetection: true })).toEqual([[1]]);
  });
});

it("refuses a program that has no solution", () => {
  const constraints = [{ terms: [[1, 0] as const], limit: -1 }];
  expect(() => solve({ costs: [1], constraints })).toThrow("no optimum");
});

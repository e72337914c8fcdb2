import { at, range } from "../../support/arrays";
import type { Inequality, Solver } from "./solver";

/** What the three classifiers say of one predicate or noun phrase j, in any language. */
export interface Chances {
  /** For each candidate i, P(COREF | i, j). */
  readonly antecedents: readonly number[];
  /** P(ANAPH | j). */
  readonly anaphoric: number;
  /** P(SUBJ | j), that its subject is stated. Only a predicate has one. */
  readonly subject?: number;
}

/** What Iida and Poesio (2011, section 3) add to the program of Denis and Baldridge (2007). */
export interface Extensions {
  readonly bestFirst: boolean;
  readonly subjectDetection: boolean;
}

/** Keeps the cost of contradicting a certain classifier finite. */
const LEAST_CHANCE = 1e-9;

/** Solves one program for all the markables, and gives the indexes of each one's antecedents. */
export function resolveJointly(
  solve: Solver,
  markables: readonly Chances[],
  { bestFirst, subjectDetection }: Extensions,
): number[][] {
  const costs: number[] = [];
  const constraints: Inequality[] = [];
  const newVariable = (chance: number): number => costs.push(costOfSetting(chance)) - 1;

  const links = markables.map(({ antecedents, anaphoric, subject }) => {
    const xs = antecedents.map(newVariable);
    const y = newVariable(anaphoric);
    constraints.push(
      ...xs.map((x) => resolveOnlyAnaphors(x, y)),
      resolveAnaphors(xs, y),
      bestFirst ? resolveToOne(xs, y) : doNotResolveNonAnaphors(xs, y),
    );
    if (subjectDetection && subject !== undefined) {
      constraints.push(resolveOnlyNonSubjects(y, newVariable(subject)));
    }
    return xs;
  });
  const values = solve({ costs, constraints });
  return links.map((xs) => range(0, xs.length).filter((i) => at(values, at(xs, i))));
}

/** A variable costs −log p when 1 and −log (1 − p) when 0. Only the difference moves the optimum. */
function costOfSetting(chance: number): number {
  return Math.log(Math.max(1 - chance, LEAST_CHANCE) / Math.max(chance, LEAST_CHANCE));
}

/** x ≤ y */
function resolveOnlyAnaphors(x: number, y: number): Inequality {
  return { terms: [...times(1, x), ...times(-1, y)], limit: 0 };
}

/** y ≤ Σx */
function resolveAnaphors(xs: readonly number[], y: number): Inequality {
  return { terms: [...times(1, y), ...times(-1, ...xs)], limit: 0 };
}

/** y ≥ Σx / |M| */
function doNotResolveNonAnaphors(xs: readonly number[], y: number): Inequality {
  return { terms: [...times(1 / xs.length, ...xs), ...times(-1, y)], limit: 0 };
}

/** y ≥ Σx, which the paper calls Best First. */
function resolveToOne(xs: readonly number[], y: number): Inequality {
  return { terms: [...times(1, ...xs), ...times(-1, y)], limit: 0 };
}

/** y + z ≤ 1 */
function resolveOnlyNonSubjects(y: number, z: number): Inequality {
  return { terms: times(1, y, z), limit: 1 };
}

function times(coefficient: number, ...variables: number[]): Inequality["terms"] {
  return variables.map((variable) => [coefficient, variable]);
}

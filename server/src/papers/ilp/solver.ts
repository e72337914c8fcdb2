import type loadHighs from "highs";
import { REINSTALL, SetupError } from "../../subjects/setup-error";

/** The sum of each coefficient times its variable is at most `limit`. */
export interface Inequality {
  readonly terms: readonly (readonly [coefficient: number, variable: number])[];
  readonly limit: number;
}

/** Minimise the total cost of the variables that are set. Each is 0 or 1. */
export interface BinaryProgram {
  readonly costs: readonly number[];
  readonly constraints: readonly Inequality[];
}

/** Gives each variable's value at an optimum. Throws if the constraints cannot all hold. */
export type Solver = (program: BinaryProgram) => boolean[];

type Highs = Awaited<ReturnType<typeof loadHighs>>;

const OPTIONS = {
  output_flag: false,
  // By default HiGHS stops once it is near the optimum.
  mip_rel_gap: 0,
  // This search for a first solution takes longer than the whole of a small program.
  mip_heuristic_run_feasibility_jump: false,
};

/** Rejects with a `SetupError` when `highs.wasm` is missing or damaged. */
export async function loadSolver(): Promise<Solver> {
  try {
    // Unlike its ES module, HiGHS's CommonJS build still finds highs.wasm beside it once bundled.
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    const highs = await (require("highs") as typeof loadHighs)();
    return (program) => (program.costs.length > 0 ? solve(highs, program) : []);
  } catch (error) {
    throw new SetupError("The HiGHS solver is missing or damaged", REINSTALL, error);
  }
}

function solve(highs: Highs, { costs, constraints }: BinaryProgram): boolean[] {
  const size = { numCols: costs.length, numRows: constraints.length };
  const terms = constraints.flatMap((constraint) => constraint.terms);
  let end = 0;
  const source = {
    ...size,
    colCost: costs,
    colLower: costs.map(() => 0),
    colUpper: costs.map(() => 1),
    integrality: costs.map(() => highs.constants.variableType.integer),
    rowLower: constraints.map(() => -highs.infinity),
    rowUpper: constraints.map(({ limit }) => limit),
    matrix: {
      ...size,
      format: "csr" as const,
      starts: [0, ...constraints.map((constraint) => (end += constraint.terms.length))],
      indices: terms.map(([, variable]) => variable),
      values: terms.map(([coefficient]) => coefficient),
    },
  };
  return highs.withModel(source, (model) => {
    model.options.set(OPTIONS);
    const { modelStatus } = model.run();
    if (modelStatus !== highs.constants.modelStatus.optimal) {
      throw new Error(`HiGHS found no optimum (model status ${modelStatus}).`);
    }
    return Array.from(model.getSolution().colValue, (value) => value > 0.5);
  });
}

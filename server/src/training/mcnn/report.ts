import { drawCurves } from "../../corpus/curve-svg";
import { DIRECTIONS } from "../../papers/mcnn/pairs";
import { sum } from "../../support/arrays";
import { beside, fraction } from "../table-cells";
import type { PairedDocument } from "./labelled-pairs";
import { type Figures, leadInterval, measure, traceCurve, type Trial } from "./metrics";
import { BASELINE, nameOf, PROPOSED, type Published, SYSTEMS } from "./systems";
import { anaphorTrial, pairTrial, type ScoredDocument } from "./trials";

export type HeldOut<T> = Readonly<Record<"dev" | "test", readonly T[]>>;
/** Gives the documents as the system with these column sets scored them. */
export type Results = (sets: string) => HeldOut<ScoredDocument>;
type Rows = string[][];

const FIGURES = ["R", "P", "F", "Avg.P"];
const PRODUCT = "Shugo's shipped model";

/** The paper's Table 1. */
export function dataTable(splits: Readonly<Record<string, readonly PairedDocument[]>>): Rows {
  const rows = Object.entries(splits).map(([split, documents]) => {
    const counts = [
      () => 1,
      ({ gold }: PairedDocument) => gold.sentences.length,
      ({ gold }: PairedDocument) => gold.predicates.filter((p) => p.kind === "sentence").length,
      ({ pairs }: PairedDocument) => pairs.filter(({ isRight }) => isRight !== undefined).length,
    ].map((count) => sum(documents.map(count)).toLocaleString("en-US"));
    return [split, ...counts];
  });
  return [["split", "documents", "sentences", "zero anaphors", "labelled pairs"], ...rows];
}

/** The paper's Table 2, with the product below it. */
export function anaphorTable(results: Results, product: HeldOut<Trial>): Rows {
  const proposed = results(PROPOSED).test.map(anaphorTrial);
  const lead = (test: readonly Trial[]): string =>
    leadInterval(test, proposed).map(signed).join(" to ");
  const rows = SYSTEMS.map(({ sets, columns, published }) => {
    const { dev, test } = trialsOf(results(sets), anaphorTrial);
    const cells = cellsOf(measure(dev, test), published.anaphors);
    return [nameOf(sets), String(columns), ...cells, sets === PROPOSED ? "" : lead(test)];
  });
  return [
    ["system", "columns", ...FIGURES, "Avg.P less the proposed"],
    ...rows,
    [PRODUCT, "", ...cellsOf(measure(product.dev, product.test)), ""],
  ];
}

/** The paper's Table 3. */
export function pairTable(results: Results): Rows {
  const rows = DIRECTIONS.flatMap((direction) =>
    SYSTEMS.map(({ sets, published }, index) => {
      const { dev, test } = trialsOf(results(sets), (document) => pairTrial(document, direction));
      const cells = cellsOf(measure(dev, test), published[direction]);
      return [index === 0 ? direction : "", nameOf(sets), ...cells];
    }),
  );
  return [["pairs", "system", ...FIGURES], ...rows];
}

/** The paper's Figure 5, as SVG. */
export function drawFigure(results: Results, product: HeldOut<Trial>): string {
  return drawCurves([
    ...[PROPOSED, BASELINE].map((sets) => ({
      name: nameOf(sets),
      curve: traceCurve(results(sets).test.map(anaphorTrial)),
    })),
    { name: PRODUCT, curve: traceCurve(product.test) },
  ]);
}

function trialsOf(
  { dev, test }: HeldOut<ScoredDocument>,
  trialOf: (document: ScoredDocument) => Trial,
): HeldOut<Trial> {
  return { dev: dev.map(trialOf), test: test.map(trialOf) };
}

function cellsOf({ recall, precision, f, averagePrecision }: Figures, paper?: Published): string[] {
  return [recall, precision, f, averagePrecision].map((value, i) => beside(value, paper?.[i]));
}

const signed = (value: number): string => `${value < 0 ? "−" : "+"}${fraction(Math.abs(value))}`;

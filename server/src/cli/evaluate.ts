import { writeFile } from "node:fs/promises";
import type { Analyzer } from "../analysis/analyzer";
import { drawCurves, type NamedCurve } from "../corpus/curve-svg";
import { COLUMNS, evaluate, type HintedDocument, ROWS, type Scores } from "../corpus/scores";
import { type Case, type CaseOptions, readCases } from "./cases";
import { failAt } from "./failures";
import { loadAnalyzer, type ModelChoice } from "./load-analyzer";
import { print } from "./output";

export interface EvaluateOptions extends CaseOptions, ModelChoice {
  readonly json?: true;
  readonly curve?: string;
}

/** Scores each input apart. All are read first, so that a bad one is not found after a long wait. */
export async function evaluateModel(
  paths: readonly string[],
  options: EvaluateOptions,
): Promise<void> {
  const inputs: { name: string; cases: Case[] }[] = [];
  for (const name of paths)
    inputs.push({ name, cases: await failAt(name, () => readCases(name, options)) });

  const analyzer = await loadAnalyzer(options);
  const curves: NamedCurve[] = [];
  for (const { name, cases } of inputs) {
    const { scores, curve } = evaluate(await failAt(name, () => analyzeCases(analyzer, cases)));
    if (!options.json && paths.length > 1) await print(`==> ${name} <==\n`);
    await print(options.json ? `${JSON.stringify({ input: name, ...scores })}\n` : toTable(scores));
    curves.push({ name, curve });
  }
  const { curve: path } = options;
  if (path !== undefined) await failAt(path, () => writeFile(path, drawCurves(curves)));
}

async function analyzeCases(analyzer: Analyzer, cases: readonly Case[]): Promise<HintedDocument[]> {
  const documents: HintedDocument[] = [];
  for (const { gold, format } of cases) {
    documents.push({ gold, hints: (await analyzer.analyze(gold.text, format)).resolutions });
  }
  return documents;
}

function toTable(scores: Scores): string {
  const line = (name: string, cells: readonly string[]): string =>
    name.padEnd(10) + cells.map((cell) => cell.padStart(8)).join("");
  const rows = ROWS.map((row) =>
    line(
      row,
      COLUMNS.map((column) =>
        scores[row][column].toFixed(["gold", "hints"].includes(column) ? 0 : 3),
      ),
    ),
  );
  const needless = `needless (right, but the subject is stated): ${(scores.needless * 100).toFixed(1)}% of hints`;
  return `${[line("", COLUMNS), ...rows, needless].join("\n")}\n`;
}

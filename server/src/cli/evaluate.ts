import { writeFile } from "node:fs/promises";
import type { Analyzer } from "../analysis/analyzer";
import { ANNOTATION_SUFFIX } from "../annotations/paths";
import { drawCurves, type NamedCurve } from "../corpus/curve-svg";
import type { GoldDocument } from "../corpus/gold";
import { goldFromDecisions } from "../corpus/gold-decisions";
import { COLUMNS, evaluate, type HintedDocument, ROWS, type Scores } from "../corpus/scores";
import { InputError } from "../text/errors";
import type { Format } from "../text/formats";
import { failAt } from "./failures";
import { readGold } from "./gold-input";
import { readLabelled } from "./labels";
import { loadAnalyzer } from "./load-analyzer";
import { print } from "./output";

export interface EvaluateOptions {
  readonly json?: true;
  readonly model?: string;
  readonly curve?: string;
  readonly annotator?: string;
  readonly complete?: true;
}

interface Case {
  readonly gold: GoldDocument;
  readonly format: Format;
}

/** Scores each input apart. All are read first, so that a bad one is not found after a long wait. */
export async function evaluateModel(
  paths: readonly string[],
  options: EvaluateOptions,
): Promise<void> {
  const inputs: { name: string; cases: Case[] }[] = [];
  for (const name of paths)
    inputs.push({ name, cases: await failAt(name, () => readCases(name, options)) });

  const analyzer = await loadAnalyzer(options.model);
  const curves: NamedCurve[] = [];
  for (const { name, cases } of inputs) {
    const { scores, curve } = evaluate(await failAt(name, () => analyzeCases(analyzer, cases)));
    if (!options.json && paths.length > 1) await print(`==> ${name} <==\n`);
    await print(options.json ? `${JSON.stringify(scores)}\n` : toTable(scores));
    curves.push({ name, curve });
  }
  const { curve: path } = options;
  if (path !== undefined) await failAt(path, () => writeFile(path, drawCurves(curves)));
}

async function readCases(path: string, options: EvaluateOptions): Promise<Case[]> {
  const cases: Case[] = [];
  if (/\.jsonl$/i.test(path) && !path.endsWith(ANNOTATION_SUFFIX)) {
    for await (const gold of readGold(path)) cases.push({ gold, format: "plain" });
  } else {
    for await (const labelled of readLabelled([path], options.annotator)) {
      const gold = goldFromDecisions(labelled, options.complete ?? false);
      cases.push({ gold, format: labelled.format });
    }
  }
  if (cases.length === 0) throw new InputError("The file has no documents.");
  return cases;
}

async function analyzeCases(analyzer: Analyzer, cases: readonly Case[]): Promise<HintedDocument[]> {
  const documents: HintedDocument[] = [];
  for (const { gold, format } of cases) {
    documents.push({ gold, hints: await analyzer.analyze(gold.text, format) });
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

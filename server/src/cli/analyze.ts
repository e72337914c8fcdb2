import type { Analyzer } from "../analysis/analyzer";
import { splitSections } from "../analysis/sections";
import type { Resolution } from "../subjects/resolution";
import { SetupError } from "../subjects/setup-error";
import { reportFailure } from "./failures";
import { type Document, type InputOptions, readInputs } from "./inputs";
import { loadAnalyzer } from "./load-analyzer";
import { print } from "./output";
import { fillIn, toJsonLine } from "./render";

export interface AnalyzeOptions extends InputOptions {
  readonly json?: true;
  readonly minConfidence: number;
  readonly model?: string;
}

/** Prints each document's result in order. One that cannot be read is reported and skipped. */
export async function analyze(paths: readonly string[], options: AnalyzeOptions): Promise<void> {
  let analyzer: Analyzer | undefined;

  async function hintsIn({ source, format }: Document): Promise<Resolution[]> {
    const hints: Resolution[] = [];
    for (const section of await splitSections(source, format)) {
      analyzer ??= await loadAnalyzer(options.model);
      const resolutions = await analyzer.resolve(section);
      hints.push(...resolutions.filter(({ confidence }) => confidence >= options.minConfidence));
    }
    return hints;
  }

  const asJson = options.json ?? options.jsonl;
  for await (const { place, read } of readInputs(paths, options)) {
    try {
      const document = await read();
      const hints = await hintsIn(document);
      if (!asJson && paths.length > 1) await print(`==> ${place} <==\n`);
      await print(asJson ? toJsonLine(document.id, hints) : fillIn(document.source, hints));
    } catch (error) {
      if (error instanceof SetupError) throw error;
      reportFailure(error, place);
    }
  }
}

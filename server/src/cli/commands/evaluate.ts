import type { Command } from "commander";
import type { EvaluateOptions } from "../evaluate";
import {
  annotatorOption,
  completeOption,
  decoderOption,
  labelsArgument,
  modelOption,
} from "./options";

export function registerEvaluate(program: Command): void {
  program
    .command("evaluate")
    .description("score a model against labels, each input apart")
    .addArgument(labelsArgument("folders of them, or gold .jsonl files"))
    .option("--json", "print each input's figures as a line of JSON")
    .addOption(modelOption())
    .addOption(decoderOption())
    .option("--curve <file.svg>", "draw precision against recall, a line for each input")
    .addOption(annotatorOption())
    .addOption(completeOption())
    .action(async (paths: string[], options: EvaluateOptions) => {
      await (await import("../evaluate")).evaluateModel(paths, options);
    });
}

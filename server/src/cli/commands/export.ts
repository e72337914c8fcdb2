import { type Command, Option } from "commander";
import { EXCHANGE_FORMATS } from "../exchange-formats";
import type { ExportOptions } from "../export";
import { annotatorOption, completeOption, labelsArgument } from "./options";

export function registerExport(program: Command): void {
  program
    .command("export")
    .description("write decisions in another format; nothing is overwritten")
    .addArgument(labelsArgument())
    .addOption(
      new Option("--to <format>", "the format").choices(EXCHANGE_FORMATS).makeOptionMandatory(),
    )
    .option(
      "--out <path>",
      "a folder for brat and knp; a file for jsonl (default: standard output)",
    )
    .addOption(annotatorOption())
    .addOption(completeOption())
    .action(async (paths: string[], options: ExportOptions) => {
      await (await import("../export")).exportLabels(paths, options);
    });
}

import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_MIN_CONFIDENCE } from "../../subjects/calibration";
import { FORMATS } from "../../text/formats";
import type { AnalyzeOptions } from "../analyze";
import { decoderOption, modelOption } from "./options";

export function registerAnalyze(program: Command): void {
  program
    .command("analyze")
    .description("print documents with their omitted subjects filled in")
    .argument("<files...>", "documents, whose extension picks the format; - is standard input")
    .option("--json", "print each document's hints as a line of JSON")
    .addOption(
      new Option("--jsonl", 'read one {"id", "text"} a line, and print as --json does').conflicts(
        "json",
      ),
    )
    .option(
      "--min-confidence <0..1>",
      "leave out less certain hints",
      parseConfidence,
      DEFAULT_MIN_CONFIDENCE,
    )
    .option("--encoding <name>", "the files' encoding, such as shift_jis (default: detected)")
    .addOption(new Option("--input-format <name>", "override the extension").choices(FORMATS))
    .addOption(modelOption())
    .addOption(decoderOption())
    .option("--jobs <count>", "use at most this many processes (default: one a core)", parseJobs)
    .action(async (files: string[], options: AnalyzeOptions) => {
      await (await import("../analyze")).analyze(files, options);
    });
}

function parseJobs(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1 up.");
  return Number(text);
}

function parseConfidence(text: string): number {
  const value = text.trim() === "" ? NaN : Number(text);
  if (!(value >= 0 && value <= 1)) throw new InvalidArgumentError("Give a number from 0 to 1.");
  return value;
}

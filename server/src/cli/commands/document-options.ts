import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_MIN_CONFIDENCE } from "../../subjects/calibration";
import { FORMATS } from "../../text/formats";
import { annotatorOption, decoderOption, modelOption } from "./options";

/** Gives a command the argument and the options of `forEachDocument`. */
export function readsDocuments(command: Command): Command {
  return command
    .argument(
      "<files...>",
      "documents or folders; an extension picks the format; - is standard input",
    )
    .option(
      "--min-confidence <0..1>",
      `leave out less certain subjects (default: shugo.json's, or ${DEFAULT_MIN_CONFIDENCE})`,
      parseConfidence,
    )
    .option("--encoding <name>", "the files' encoding, such as shift_jis (default: detected)")
    .addOption(new Option("--input-format <name>", "override the extension").choices(FORMATS))
    .addOption(annotatorOption("whose decisions count first (then gold's, then anyone's)"))
    .addOption(modelOption())
    .addOption(decoderOption())
    .option("--jobs <count>", "use at most this many processes (default: one a core)", parseJobs);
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

import { Argument, InvalidArgumentError, Option } from "commander";
import { DECODERS, DEFAULT_DECODER } from "../../analysis/decoders";
import { ANNOTATOR_NAME_RULE, isAnnotatorName } from "../../annotations/paths";

export function labelsArgument(others = "or folders of them"): Argument {
  return new Argument("<labels...>", `annotation files, their documents, ${others}`);
}

export function modelOption(): Option {
  return new Option("--model <folder>", "use this model, not the installed one");
}

export function decoderOption(): Option {
  return new Option("--decoder <name>", "how to choose among the model's readings")
    .choices(DECODERS)
    .default(DEFAULT_DECODER);
}

export function languageOption(description: string): Option {
  return new Option("--language <code>", description).choices(["en", "ja"]).default("en");
}

export function completeOption(): Option {
  return new Option("--complete", "take a predicate with no decision to have no subject");
}

export function annotatorOption(
  description = "whose decisions (default: gold, or the only annotator)",
): Option {
  return new Option("--annotator <name>", description).argParser((name) => {
    if (!isAnnotatorName(name)) throw new InvalidArgumentError(ANNOTATOR_NAME_RULE);
    return name;
  });
}

import { type Command, Option } from "commander";
import type { CheckOptions } from "../check";
import { readsDocuments } from "./document-options";
import { languageOption } from "./options";

const OUTPUT_FORMATS: readonly CheckOptions["format"][] = ["text", "json", "sarif", "github"];

export function registerCheck(program: Command): void {
  readsDocuments(program.command("check"))
    .description("report where an omitted subject may trip a reader, and exit with 1 if any does")
    .addOption(
      new Option("--format <name>", "how to print the findings")
        .choices(OUTPUT_FORMATS)
        .default("text"),
    )
    .addOption(languageOption("the language of the messages"))
    .action(async (files: string[], options: CheckOptions) => {
      await (await import("../check")).check(files, options);
    });
}

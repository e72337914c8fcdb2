import { type Command, Option } from "commander";
import type { AnalyzeOptions } from "../analyze";
import { readsDocuments } from "./document-options";

export function registerAnalyze(program: Command): void {
  readsDocuments(program.command("analyze"))
    .description("print documents with a hint before each predicate whose subject is omitted")
    .option("--json", "print each document's hints as a line of JSON")
    .addOption(
      new Option("--jsonl", 'read one {"id", "text"} a line, and print as --json does').conflicts(
        "json",
      ),
    )
    .action(async (files: string[], options: AnalyzeOptions) => {
      await (await import("../analyze")).analyze(files, options);
    });
}

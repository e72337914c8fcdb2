import { type Command, Option } from "commander";
import type { ReportOptions } from "../report";
import { readsDocuments } from "./document-options";
import { languageOption } from "./options";

export function registerReport(program: Command): void {
  readsDocuments(program.command("report"))
    .description("make one page or one table of the subjects and findings, to send to an author")
    .addOption(
      new Option("--format <name>", "(default: csv if --out ends in .csv, or else html)").choices([
        "html",
        "csv",
      ]),
    )
    .option("--out <file>", "where to save it (default: standard output)")
    .option("--overwrite", "replace an earlier report; an original is never replaced")
    .addOption(languageOption("the language of the report's own words"))
    .action(async (files: string[], options: ReportOptions) => {
      await (await import("../report")).report(files, options);
    });
}

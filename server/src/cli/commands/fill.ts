import { type Command, InvalidArgumentError } from "commander";
import { FIELD_LIST, isTemplate, TEMPLATE_RULE } from "../../project/fill-schema";
import type { FillCommandOptions } from "../fill";
import { readsDocuments } from "./document-options";

export function registerFill(program: Command): void {
  readsDocuments(program.command("fill"))
    .description("copy documents with their subjects written in, for translation")
    .option("--out <path>", "a file for one document, or a folder (default: standard output)")
    .option("--overwrite", "replace earlier copies; an original is never replaced")
    .option(
      "--template <text>",
      `what to write, with any of ${FIELD_LIST} (default: shugo.json's, or {subject}{particle})`,
      parseTemplate,
    )
    .option("--notes", "in XLIFF and PO, add notes and leave the text alone")
    .option("--no-notes", "write into the text, whatever shugo.json says")
    .option("--every-predicate", "also write repeated subjects, 誰か and 何か")
    .action(async (files: string[], options: FillCommandOptions) => {
      await (await import("../fill")).fill(files, options);
    });
}

function parseTemplate(text: string): string {
  if (!isTemplate(text)) throw new InvalidArgumentError(TEMPLATE_RULE);
  return text;
}

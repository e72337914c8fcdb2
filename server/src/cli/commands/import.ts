import { type Command, Option } from "commander";
import { GOLD } from "../../annotations/paths";
import { EXCHANGE_FORMATS } from "../exchange-formats";
import type { ImportOptions } from "../import";
import { annotatorOption } from "./options";

export function registerImport(program: Command): void {
  program
    .command("import")
    .description("turn a corpus into documents and annotation files; nothing is overwritten")
    .argument("<files...>", ".ann, .knp or .jsonl files, or folders of them")
    .requiredOption("--out <folder>", "where to write")
    .addOption(new Option("--from <format>", "override the extension").choices(EXCHANGE_FORMATS))
    .addOption(annotatorOption("whose decisions they are").default(GOLD))
    .action(async (paths: string[], options: ImportOptions) => {
      await (await import("../import")).importLabels(paths, options);
    });
}

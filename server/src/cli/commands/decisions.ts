import type { Command } from "commander";
import type { DecisionsOptions } from "../decisions";
import { labelsArgument } from "./options";

export function registerDecisions(program: Command): void {
  program
    .command("decisions")
    .description("list annotators' decisions, and those that no longer fit their text")
    .addArgument(labelsArgument())
    .option("--json", "print each file's decisions as a line of JSON")
    .option("--adopt", "first rename the files that these documents left behind when renamed")
    .action(async (paths: string[], options: DecisionsOptions) => {
      await (await import("../decisions")).listDecisions(paths, options);
    });
}

import type { Command } from "commander";
import type { AgreementOptions } from "../agreement";
import { labelsArgument } from "./options";

export function registerAgreement(program: Command): void {
  program
    .command("agreement")
    .description("measure how far annotators agree, and list where they do not")
    .addArgument(labelsArgument())
    .option("--json", "print the figures and the disagreements as a line of JSON")
    .action(async (paths: string[], options: AgreementOptions) => {
      await (await import("../agreement")).reportAgreement(paths, options);
    });
}

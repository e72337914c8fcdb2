import { Command } from "commander";
import { version } from "../../../package.json";
import { registerAgreement } from "./commands/agreement";
import { registerAnalyze } from "./commands/analyze";
import { registerCheck } from "./commands/check";
import { registerDecisions } from "./commands/decisions";
import { registerEvaluate } from "./commands/evaluate";
import { registerExport } from "./commands/export";
import { registerFill } from "./commands/fill";
import { registerImport } from "./commands/import";
import { registerLsp } from "./commands/lsp";
import { registerReport } from "./commands/report";
import { EXIT_ERROR, reportFailure } from "./failures";

const program = new Command("shugo")
  .description("Shows the subjects that Japanese leaves out.")
  .version(version)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_ERROR));

registerAnalyze(program);
registerFill(program);
registerCheck(program);
registerReport(program);
registerDecisions(program);
registerAgreement(program);
registerImport(program);
registerExport(program);
registerEvaluate(program);
registerLsp(program);

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader has had enough, as in `shugo analyze … | head`.
  if (error.code !== "EPIPE") reportFailure(error, "standard output");
  process.exit();
});

program.parseAsync().catch((error: unknown) => {
  reportFailure(error);
});

import type { Command } from "commander";

export function registerLsp(program: Command): void {
  program
    .command("lsp")
    .description("run the language server")
    .requiredOption("--stdio", "speak the protocol on standard input and output")
    .option("--clientProcessId <pid>", "exit when this process does")
    .action(async () => {
      await import("../../lsp/main");
    });
}

import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../../package.json";
import { DEFAULT_MIN_CONFIDENCE } from "../subjects/calibration";
import { FORMATS } from "../text/formats";
import { analyze, type AnalyzeOptions } from "./analyze";
import { EXIT_ERROR, reportFailure } from "./failures";

function parseConfidence(text: string): number {
  const value = text.trim() === "" ? NaN : Number(text);
  if (!(value >= 0 && value <= 1)) throw new InvalidArgumentError("Give a number from 0 to 1.");
  return value;
}

const program = new Command("shugo")
  .description("Shows the subjects that Japanese leaves out.")
  .version(version)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_ERROR));

program
  .command("analyze")
  .description("print documents with their omitted subjects filled in")
  .argument("<files...>", "documents, whose extension picks the format; - is standard input")
  .option("--json", "print each document's hints as a line of JSON")
  .addOption(
    new Option("--jsonl", 'read one {"id", "text"} a line, and print as --json does').conflicts(
      "json",
    ),
  )
  .option(
    "--min-confidence <0..1>",
    "leave out less certain hints",
    parseConfidence,
    DEFAULT_MIN_CONFIDENCE,
  )
  .option("--encoding <name>", "the files' encoding, such as shift_jis (default: detected)")
  .addOption(new Option("--input-format <name>", "override the extension").choices(FORMATS))
  .action((files: string[], options: AnalyzeOptions) => analyze(files, options));

program
  .command("lsp")
  .description("run the language server")
  .requiredOption("--stdio", "speak the protocol on standard input and output")
  .option("--clientProcessId <pid>", "exit when this process does")
  .action(async () => {
    await import("../lsp/main");
  });

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader has had enough, as in `shugo analyze … | head`.
  if (error.code !== "EPIPE") reportFailure(error, "standard output");
  process.exit();
});

program.parseAsync().catch((error: unknown) => {
  reportFailure(error);
});

import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { program } from "commander";
import { reportFailure } from "../server/src/cli/failures";
import { buildParser } from "./training/parser-stage";
import { preparePython } from "./training/python";
import { buildLinker, calibrate, exportExamples } from "./training/stages";

type Options = Readonly<
  Record<"work" | "out" | "seed" | "warmUp" | "epochs" | "layers" | "workers", string> & {
    from?: string;
  }
>;

/** A trained network would forget too much at the usual rates. */
const GENTLE_RATES = { rate: 6e-4, "encoder-rate": 6e-5 };

async function train(corpora: string, options: Options): Promise<void> {
  const { work, out, from, seed, warmUp, epochs, layers, workers } = options;
  mkdirSync(work, { recursive: true });
  const python = preparePython(work);

  async function once(stage: string, run: () => unknown): Promise<void> {
    const marker = join(work, `${stage}.done`);
    console.log(`== ${stage}${existsSync(marker) ? " (done before)" : ""}`);
    if (!existsSync(marker)) await run();
    writeFileSync(marker, "");
  }
  await once("vocabulary", () => {
    python("prepare", {});
  });
  await once("parser", () => buildParser(corpora, join(work, "parser.bin")));
  await once("examples", () => exportExamples(corpora, work));

  // Without encoder layers an epoch takes a third of the time, so the columns start that way.
  function warmStart(): { start?: string } {
    const start = resolve(work, "warm-up.pt");
    python("train", { checkpoint: start, layers: 0, epochs: warmUp, seed, workers });
    return existsSync(start) ? { start } : {};
  }
  console.log("== training");
  const checkpoint = resolve(work, "checkpoint.pt");
  const start = from === undefined ? warmStart() : { start: resolve(from), ...GENTLE_RATES };
  python("train", { checkpoint, ...start, layers, epochs, seed, workers });

  console.log("== export");
  python("export", { checkpoint, out: resolve(out) });
  for (const file of ["parser.bin", "lexicon.json"])
    copyFileSync(join(work, file), join(out, file));
  console.log("== linker");
  await buildLinker(corpora, out);
  console.log("== calibration");
  await calibrate(corpora, out);
}

program
  .name("npm run train --")
  .description(
    "Retrains the parser, the network and the linker. After a stop, run it again to resume.",
  )
  .argument("<corpora>", "the folder that holds KWDLC and WikipediaAnnotatedCorpus")
  .option("--out <folder>", "where the model goes", "models")
  .option(
    "--work <folder>",
    "for examples and checkpoints; delete it to start afresh",
    ".cache/training",
  )
  .option("--from <folder>", "train this model further, with no warm-up, instead of a new one")
  .option("--seed <n>", "the network's seed", "1")
  .option("--warm-up <n>", "epochs before the encoder's layers are added", "4")
  .option("--epochs <n>", "epochs with them", "8")
  .option("--layers <n>", "how many of the encoder's 12 layers to keep", "6")
  .option("--workers <n>", "how many cores train side by side", "2")
  .action(train)
  .parseAsync()
  .catch(reportFailure);

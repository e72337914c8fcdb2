import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { program } from "commander";
import { reportFailure } from "../server/src/cli/failures";
import { buildParser } from "./training/parser-stage";
import { preparePython } from "./training/python";
import { buildLinker, calibrate, exportExamples } from "./training/stages";

type Options = Readonly<
  Record<"work" | "out" | "seed" | "warmUp" | "epochs" | "layers" | "workers", string>
>;

async function train(corpora: string, options: Options): Promise<void> {
  const { work, out, seed, warmUp, epochs, layers, workers } = options;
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
  const warm = resolve(work, "warm-up.pt");
  const checkpoint = resolve(work, "checkpoint.pt");
  console.log("== training");
  python("train", { checkpoint: warm, layers: 0, epochs: warmUp, seed, workers });
  const start = existsSync(warm) && { start: warm };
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
  .option("--seed <n>", "the network's seed", "1")
  .option("--warm-up <n>", "epochs before the encoder's layers are added", "1")
  .option("--epochs <n>", "epochs with them", "5")
  .option("--layers <n>", "how many of the encoder's 12 layers to keep", "6")
  .option("--workers <n>", "how many cores train side by side", "2")
  .action(train)
  .parseAsync()
  .catch(reportFailure);

import { copyFileSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { program } from "commander";
import { type CaseOptions, readCases } from "../server/src/cli/cases";
import {
  annotatorOption,
  completeOption,
  labelsArgument,
} from "../server/src/cli/commands/options";
import { failAt, reportFailure } from "../server/src/cli/failures";
import { loadLexicon, loadParser } from "../server/src/analysis/load-model";
import { COMMON_FILES, openModelFolder } from "../server/src/subjects/model-folder";
import { InputError } from "../server/src/text/errors";
import { exportGold } from "../server/src/training/example-sets";
import { writeManifest } from "../server/src/training/manifest";
import { SAMPLE } from "../server/src/training/sample";
import { preparePython } from "./training/python";
import { DICTIONARY } from "./training/model";

type Options = CaseOptions & Readonly<Record<"out" | "from" | "epochs" | "seed", string>>;

async function fineTune(labels: string[], options: Options): Promise<void> {
  const { out, from, epochs, seed } = options;
  if (existsSync(out) && readdirSync(out).length > 0) {
    throw new InputError(`${out} is not empty. Name a new folder.`);
  }
  const folder = await openModelFolder(from);
  if (folder.manifest.architecture !== "shugo") {
    throw new InputError(`${from} holds the paper's network, which cannot be fine-tuned.`);
  }
  const model = {
    parse: await loadParser({ modelFolder: from, dictionaryFolder: DICTIONARY }),
    lexicon: await loadLexicon(folder),
  };
  const cases = await Promise.all(
    labels.map((path) => failAt(path, () => readCases(path, options))),
  );
  const documents = cases.flat().map(({ gold, format }) => ({ ...gold, format }));
  if (documents.every(({ predicates }) => predicates.length === 0)) {
    throw new InputError(`No predicate is labelled in ${labels.join(", ")}.`);
  }

  const work = mkdtempSync(join(tmpdir(), "shugo-"));
  try {
    await exportGold(join(work, "sample"), [SAMPLE], model);
    console.log(`Training on ${await exportGold(join(work, "labels"), documents, model)} windows`);
    preparePython(work)("fine-tune", { base: resolve(from), out: resolve(out), epochs, seed });
  } finally {
    rmSync(work, { recursive: true });
  }
  for (const file of [...COMMON_FILES, "encoder.onnx"]) {
    copyFileSync(join(from, file), join(out, file));
  }
  writeManifest(out, folder.manifest.calibration);
  console.log(`Wrote ${out}`);
}

program
  .name("npm run fine-tune --")
  .description("Trains a model's columns further on a team's labels. The encoder stays as it is.")
  .addArgument(labelsArgument("folders of them, or gold .jsonl files"))
  .requiredOption("--out <folder>", "a new folder for the model")
  .option("--from <folder>", "the model to start from", "models")
  .option("--epochs <n>", "passes over the labels", "4")
  .option("--seed <n>", "the random seed", "1")
  .addOption(annotatorOption())
  .addOption(completeOption())
  .action(fineTune)
  .parseAsync()
  .catch(reportFailure);

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Analyzer } from "../../server/src/analysis/analyzer";
import type { GoldDocument } from "../../server/src/corpus/gold";
import { readGoldFile } from "../../server/src/cli/gold-input";
import { toGold } from "../../server/src/corpus/knp-gold";
import { readCorpus, type Split } from "../../server/src/corpus/splits";
import { parseLexicon } from "../../server/src/subjects/lexicon";
import { createParser } from "../../server/src/syntax/parser";
import { loadTokenizer } from "../../server/src/syntax/tokenizer";
import { fitCalibration, observe } from "../../server/src/training/calibrate";
import { exportGold, exportTreebanks } from "../../server/src/training/example-sets";
import { fromWindows } from "../../server/src/training/labelled-windows";
import { type LinkExample, linkExamples, trainLinker } from "../../server/src/training/linker";
import { writeManifest } from "../../server/src/training/manifest";
import { SAMPLE } from "../../server/src/training/sample";
import { analyzerIn, DICTIONARY } from "./model";

type NamedSet = readonly [name: string, documents: GoldDocument[]];

const CORPORA = [
  ["kwdlc", "KWDLC"],
  ["wac", "WikipediaAnnotatedCorpus"],
] as const;

function labelledSets(split: Split): Promise<NamedSet[]> {
  const folder = join("models/data", split);
  return Promise.all(
    readdirSync(folder).map(async (file): Promise<NamedSet> => [
      basename(file, ".jsonl"),
      await readGoldFile(join(folder, file)),
    ]),
  );
}

async function allSets(corpora: string, split: Split): Promise<NamedSet[]> {
  const corpusSets = CORPORA.map(([name, corpus]): NamedSet => [
    name,
    readCorpus(corpora, corpus, split).map(toGold),
  ]);
  return [...corpusSets, ...(await labelledSets(split))];
}

async function documentsOf(corpora: string, split: Split): Promise<GoldDocument[]> {
  return (await allSets(corpora, split)).flatMap(([, documents]) => documents);
}

/** Turns the corpora and models/data into examples, with the code that the product runs. */
export async function exportExamples(corpora: string, work: string): Promise<void> {
  const tokenizer = await loadTokenizer(DICTIONARY);
  const lexicon = parseLexicon(readFileSync(join(work, "lexicon.json"), "utf8"));
  const tools = { parse: createParser(tokenizer, readFileSync(join(work, "parser.bin"))), lexicon };

  await exportGold(join(work, "sample"), [SAMPLE], tools);
  for (const [split, sets] of Object.entries({
    train: await labelledSets("train"),
    dev: await allSets(corpora, "dev"),
  })) {
    mkdirSync(join(work, "examples", split), { recursive: true });
    for (const [name, documents] of sets) {
      const count = await exportGold(join(work, "examples", split, name), documents, tools);
      console.log(`${split}/${name}: ${count} windows`);
    }
  }
  const treebanks = CORPORA.map(
    ([name, corpus]) =>
      [join(work, "examples/train", name), readCorpus(corpora, corpus, "train")] as const,
  );
  await exportTreebanks(new Map(treebanks), tokenizer, lexicon);
}

/** Trains the linker of an exported model, on what that model's network believes. */
export async function buildLinker(corpora: string, modelFolder: string): Promise<void> {
  const file = join(modelFolder, "linker.bin");
  // A model cannot be loaded without a linker, so it starts with one that has learned nothing.
  writeFileSync(file, trainLinker([], []));
  const analyzer = await uncalibrated(modelFolder);
  const examplesOf = async (split: Split): Promise<LinkExample[]> =>
    fromWindows(analyzer, await documentsOf(corpora, split), linkExamples);
  writeFileSync(file, trainLinker(await examplesOf("train"), await examplesOf("dev")));
}

/** Fits the confidence of an exported model on the dev sets, and writes its manifest. */
export async function calibrate(corpora: string, modelFolder: string): Promise<void> {
  const analyzer = await uncalibrated(modelFolder);
  const observations = await fromWindows(analyzer, await documentsOf(corpora, "dev"), observe);
  writeManifest(modelFolder, fitCalibration(observations));
}

function uncalibrated(modelFolder: string): Promise<Analyzer> {
  writeManifest(modelFolder, {});
  return analyzerIn(modelFolder);
}

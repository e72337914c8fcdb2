import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Analyzer } from "../../server/src/analysis/analyzer";
import type { GoldDocument } from "../../server/src/corpus/gold";
import { readGoldFile } from "../../server/src/corpus/gold-file";
import { toGold } from "../../server/src/corpus/knp-gold";
import { readCorpus } from "../../server/src/corpus/splits";
import { parseLexicon } from "../../server/src/subjects/lexicon";
import { loadModel } from "../../server/src/analysis/load-model";
import { createParser } from "../../server/src/syntax/parser";
import { loadTokenizer } from "../../server/src/syntax/tokenizer";
import { fitCalibration, type Observation, observe } from "../../server/src/training/calibrate";
import { exportGold, exportTreebanks } from "../../server/src/training/example-sets";
import { writeManifest } from "../../server/src/training/manifest";
import { SAMPLE } from "../../server/src/training/sample";

export const DICTIONARY = "node_modules/kuromoji/dict";
const CORPORA = [
  ["kwdlc", "KWDLC"],
  ["wac", "WikipediaAnnotatedCorpus"],
] as const;

function labelledSets(split: "train" | "dev"): [string, GoldDocument[]][] {
  const folder = join("models/data", split);
  return readdirSync(folder).map((file) => [
    basename(file, ".jsonl"),
    readGoldFile(join(folder, file)),
  ]);
}

function devSets(corpora: string): [string, GoldDocument[]][] {
  const corpusSets = CORPORA.map(([name, corpus]): [string, GoldDocument[]] => [
    name,
    readCorpus(corpora, corpus, "dev").map(toGold),
  ]);
  return [...corpusSets, ...labelledSets("dev")];
}

/** Turns the corpora and models/data into examples, with the code that the product runs. */
export async function exportExamples(corpora: string, work: string): Promise<void> {
  const tokenizer = await loadTokenizer(DICTIONARY);
  const lexicon = parseLexicon(readFileSync(join(work, "lexicon.json"), "utf8"));
  const tools = { parse: createParser(tokenizer, readFileSync(join(work, "parser.bin"))), lexicon };

  await exportGold(join(work, "sample"), [SAMPLE], tools);
  for (const [split, sets] of Object.entries({
    train: labelledSets("train"),
    dev: devSets(corpora),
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

/** Fits the confidence of an exported model on the dev sets, and writes its manifest. */
export async function calibrate(corpora: string, modelFolder: string): Promise<void> {
  writeManifest(modelFolder, {});
  const model = await loadModel({ modelFolder, dictionaryFolder: DICTIONARY, threads: 1 });
  const analyzer = new Analyzer(model, { evidence: false });
  const observations: Observation[] = [];
  for (const [, documents] of devSets(corpora)) {
    for (const document of documents) observations.push(...(await observe(analyzer, document)));
  }
  writeManifest(modelFolder, fitCalibration(observations));
}

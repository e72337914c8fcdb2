// Turns the corpora and models/data into training examples, with the code that the product runs.
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { readGoldFile } from "../server/src/corpus/gold-file";
import type { KnpDocument } from "../server/src/corpus/knp";
import { toGold } from "../server/src/corpus/knp-gold";
import { readCorpus, type Split } from "../server/src/corpus/splits";
import { parseLexicon } from "../server/src/subjects/lexicon";
import { range } from "../server/src/support/arrays";
import { createParser } from "../server/src/syntax/parser";
import { loadTokenizer } from "../server/src/syntax/tokenizer";
import type { Parser } from "../server/src/syntax/types";
import { createExampleWriter } from "../server/src/training/example-file";
import { makeExample } from "../server/src/training/examples";
import { trainParser } from "../server/src/training/parser";
import { SAMPLE } from "../server/src/training/sample";

const FOLDS = 3;
/** An example is one window, so a whole story is for scoring only. */
const MAX_EXAMPLE_LENGTH = 2000;

async function main(corpora: string, work: string, data: string, out: string): Promise<void> {
  const tokenizer = await loadTokenizer("node_modules/kuromoji/dict");
  const lexicon = parseLexicon(readFileSync(join(work, "lexicon.json"), "utf8"));
  const shipped = createParser(tokenizer, readFileSync("models/parser.bin"));

  /** Each document with a parser that has not seen it, so that its parse is as noisy as a user's. */
  function* jackknifed(documents: readonly KnpDocument[]): Generator<[KnpDocument, Parser]> {
    for (const fold of range(0, FOLDS)) {
      const others = documents.filter((_, index) => index % FOLDS !== fold);
      const parse = createParser(tokenizer, trainParser(tokenizer, others));
      for (const [index, document] of documents.entries()) {
        if (index % FOLDS === fold) yield [document, parse];
      }
    }
  }

  async function exportCorpora(split: Split): Promise<void> {
    const web = new Set(readCorpus(corpora, "KWDLC", split));
    const documents = [...web, ...readCorpus(corpora, "WikipediaAnnotatedCorpus", split)];
    const writeWeb = createExampleWriter(join(out, split, "kwdlc"));
    const writeWikipedia = createExampleWriter(join(out, split, "wac"));
    const parsed =
      split === "train" ? jackknifed(documents) : documents.map((d) => [d, shipped] as const);
    for (const [document, parse] of parsed) {
      const example = await makeExample(parse, lexicon, toGold(document), document);
      if (example) (web.has(document) ? writeWeb : writeWikipedia)(example);
    }
  }

  async function exportLabelled(split: Split, file: string): Promise<void> {
    const write = createExampleWriter(join(out, split, basename(file, ".jsonl")));
    for (const gold of readGoldFile(join(data, split, file))) {
      const example =
        gold.text.length <= MAX_EXAMPLE_LENGTH && (await makeExample(shipped, lexicon, gold));
      if (example) write(example);
    }
  }

  const sample = await makeExample(shipped, lexicon, SAMPLE);
  if (sample) createExampleWriter(join(work, "sample"))(sample);
  for (const split of ["train", "dev"] as const) {
    mkdirSync(join(out, split), { recursive: true });
    for (const file of readdirSync(join(data, split))) {
      console.log(`Exporting ${split}/${file}`);
      await exportLabelled(split, file);
    }
    if (corpora === "") continue;
    console.log(`Exporting the corpora's ${split} split`);
    await exportCorpora(split);
  }
}

const { values } = parseArgs({
  options: {
    corpora: { type: "string", default: "" },
    work: { type: "string", default: ".cache/training" },
    data: { type: "string", default: "models/data" },
    out: { type: "string" },
  },
});
void main(values.corpora, values.work, values.data, values.out ?? join(values.work, "examples"));

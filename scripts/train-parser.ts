// Trains models/parser.bin on both corpora's training splits, and scores it on KWDLC dev.
import { writeFileSync } from "node:fs";
import { readCorpus, readSplit } from "../server/src/corpus/splits";
import { loadTokenizer } from "../server/src/syntax/tokenizer";
import { trainParser } from "../server/src/training/parser";
import { scoreParser } from "../server/src/training/parser-scores";

async function main(corporaFolder: string): Promise<void> {
  const tokenizer = await loadTokenizer("node_modules/kuromoji/dict");
  const documents = readSplit(corporaFolder, "train");
  console.time(`Trained on ${documents.length} documents`);
  const weights = trainParser(tokenizer, documents);
  console.timeEnd(`Trained on ${documents.length} documents`);
  writeFileSync("models/parser.bin", weights);

  const scores = scoreParser(tokenizer, weights, readCorpus(corporaFolder, "KWDLC", "dev"));
  const percent = (share: number) => `${(100 * share).toFixed(2)}%`;
  console.log(`KWDLC dev
  ${percent(scores.bunsetsuF)}  bunsetsu F on raw text
  ${percent(scores.attachment)}  gold non-root bunsetsu whose end and head's end match, on raw text
  ${percent(scores.attachmentOnGoldBunsetsu)}  the same, given the gold bunsetsu`);
}

const [corporaFolder] = process.argv.slice(2);
if (corporaFolder) {
  void main(corporaFolder);
} else {
  console.error("Usage: npx tsx scripts/train-parser.ts CORPORA_FOLDER");
  process.exitCode = 2;
}

// Trains models/parser.bin on both corpora's training splits, and scores it on KWDLC dev.
import { writeFileSync } from "node:fs";
import { readCorpus, readSplit } from "../server/src/corpus/splits";
import { loadTokenizer } from "../server/src/syntax/tokenizer";
import { trainParser } from "../server/src/training/parser";
import { scoreParser, type TreeScores } from "../server/src/training/parser-scores";

async function main(corporaFolder: string): Promise<void> {
  const tokenizer = await loadTokenizer("node_modules/kuromoji/dict");
  const documents = readSplit(corporaFolder, "train");
  console.time(`Trained on ${documents.length} documents`);
  const weights = trainParser(tokenizer, documents);
  console.timeEnd(`Trained on ${documents.length} documents`);
  writeFileSync("models/parser.bin", weights);

  const scores = scoreParser(tokenizer, weights, readCorpus(corporaFolder, "KWDLC", "dev"));
  console.log("KWDLC dev\nbunsetsu F  attachment");
  printRow(scores.strict, "raw text");
  printRow(scores.aligned, "raw text; gold bunsetsu that share an IPADIC word are joined");
  printRow(scores.givenBunsetsu, "those gold bunsetsu given");
  console.log("Attachment: gold non-root bunsetsu whose end and whose head's end both match.");
}

function printRow({ bunsetsuF, attachment }: TreeScores, condition: string): void {
  const cells = [bunsetsuF, attachment].map((share) => `${(100 * share).toFixed(2)}%`.padStart(10));
  console.log([...cells, condition].join("  "));
}

const [corporaFolder] = process.argv.slice(2);
if (corporaFolder) {
  void main(corporaFolder);
} else {
  console.error("Usage: npx tsx scripts/train-parser.ts CORPORA_FOLDER");
  process.exitCode = 2;
}

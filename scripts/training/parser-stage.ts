import { writeFileSync } from "node:fs";
import { readCorpus, readSplit } from "../../server/src/corpus/splits";
import { loadTokenizer } from "../../server/src/syntax/tokenizer";
import { trainParser } from "../../server/src/training/parser";
import { scoreParser, type TreeScores } from "../../server/src/training/parser-scores";
import { DICTIONARY } from "./model";

/** Trains the parser on both corpora's training splits, and scores it on KWDLC dev. */
export async function buildParser(corpora: string, file: string): Promise<void> {
  const tokenizer = await loadTokenizer(DICTIONARY);
  const weights = trainParser(tokenizer, readSplit(corpora, "train"));
  writeFileSync(file, weights);

  const scores = scoreParser(tokenizer, weights, readCorpus(corpora, "KWDLC", "dev"));
  console.log("bunsetsu F  attachment");
  printRow(scores.strict, "raw KWDLC dev");
  printRow(scores.aligned, "the same; gold bunsetsu that share an IPADIC word are joined");
  printRow(scores.givenBunsetsu, "those gold bunsetsu given");
}

function printRow({ bunsetsuF, attachment }: TreeScores, condition: string): void {
  const cells = [bunsetsuF, attachment].map((share) => `${(100 * share).toFixed(2)}%`.padStart(10));
  console.log([...cells, condition].join("  "));
}

import { basename } from "node:path";
import { program } from "commander";
import { reportFailure } from "../server/src/cli/failures";
import { readGoldFile } from "../server/src/cli/gold-input";
import { toGold } from "../server/src/corpus/knp-gold";
import { readCorpus } from "../server/src/corpus/splits";
import { analyzerIn } from "./training/model";
import { describeJoins, describeMuc } from "./training/study-chains";
import { compareWithPassages, countNames } from "./training/study-hints";

const LONG_DOCUMENT = 8000;

async function study(files: string[], options: { model: string; corpora?: string }): Promise<void> {
  const analyzer = await analyzerIn(options.model);
  if (options.corpora !== undefined) {
    for (const corpus of ["WikipediaAnnotatedCorpus", "KWDLC"] as const) {
      const documents = readCorpus(options.corpora, corpus, "dev");
      report(`${corpus} dev`, [
        ...(await describeMuc(analyzer, documents)),
        await describeJoins(analyzer, documents.map(toGold)),
      ]);
    }
  }
  for (const file of files) {
    const documents = await readGoldFile(file);
    const lines = [await countNames(analyzer, documents)];
    if (documents.some(({ entities }) => entities))
      lines.push(await describeJoins(analyzer, documents));
    for (const long of documents.filter(({ text }) => text.length >= LONG_DOCUMENT)) {
      lines.push(`${long.id}: ${await compareWithPassages(analyzer, long)}`);
    }
    report(basename(file), lines);
  }
}

function report(title: string, lines: readonly string[]): void {
  console.log([title, ...lines].join("\n  "));
}

program
  .name("npx tsx scripts/study.ts")
  .description("Measures the model card's figures that `shugo evaluate` does not give.")
  .argument("[gold...]", "gold .jsonl files")
  .option("--corpora <folder>", "the folder that holds KWDLC and WikipediaAnnotatedCorpus")
  .option("--model <folder>", "the model", "models")
  .action(study)
  .parseAsync()
  .catch(reportFailure);

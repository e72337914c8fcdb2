import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InvalidArgumentError, Option, program } from "commander";
import { reportFailure } from "../server/src/cli/failures";
import { readSplit, readTestSplit } from "../server/src/corpus/splits";
import { runIlpExperiments } from "../server/src/training/ilp/experiments";
import { runMcnnExperiments } from "./papers/mcnn";
import type { Schedule } from "./papers/networks";
import { fillTables, type Tables } from "./papers/page";
import { modelIn, SHIPPED_MODEL } from "./training/model";

const PAGE = "docs/papers.md";
const PAPERS = ["mcnn", "ilp"] as const;
type Paper = (typeof PAPERS)[number];

async function reproduce(corpora: string, options: Schedule & { paper?: Paper }): Promise<void> {
  const splits = {
    train: readSplit(corpora, "train"),
    dev: readSplit(corpora, "dev"),
    test: readTestSplit(corpora),
  };
  const model = await modelIn(SHIPPED_MODEL);
  const experiments: Record<Paper, () => Promise<Tables>> = {
    mcnn: () => runMcnnExperiments(model, splits, { ...options, work: join(options.work, "mcnn") }),
    ilp: () => runIlpExperiments({ parse: model.parse, splits }),
  };
  for (const paper of options.paper ? [options.paper] : PAPERS) {
    console.log(`== ${paper}`);
    const tables = await experiments[paper]();
    writeFileSync(PAGE, await fillTables(readFileSync(PAGE, "utf8"), tables));
  }
  console.log(`Wrote ${PAGE}`);
}

function parseCount(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(value);
}

program
  .name("npm run papers --")
  .description(`Runs the papers' experiments for ${PAGE}. After a stop, run it again to resume.`)
  .argument("<corpora>", "the folder that holds KWDLC and WikipediaAnnotatedCorpus")
  .addOption(new Option("--paper <name>", "redo this paper alone").choices(PAPERS))
  .option("--work <folder>", "for trained networks; delete it to start afresh", ".cache/papers")
  .option("--epochs <n>", "the most that a network trains for", parseCount, 10)
  .option("--turns <n>", "an epoch takes the wrong pairs of one sentence in n", parseCount, 5)
  .action(reproduce)
  .parseAsync()
  .catch(reportFailure);

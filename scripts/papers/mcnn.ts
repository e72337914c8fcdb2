import { writeFileSync } from "node:fs";
import { Analyzer } from "../../server/src/analysis/analyzer";
import type { KnpDocument } from "../../server/src/corpus/knp";
import { toGold } from "../../server/src/corpus/knp-gold";
import type { Model } from "../../server/src/subjects/model";
import { type PairedDocument, pairUp } from "../../server/src/training/mcnn/labelled-pairs";
import type { Trial } from "../../server/src/training/mcnn/metrics";
import {
  anaphorTable,
  dataTable,
  drawFigure,
  pairTable,
} from "../../server/src/training/mcnn/report";
import { SYSTEMS } from "../../server/src/training/mcnn/systems";
import { modelTrial } from "../../server/src/training/mcnn/trials";
import { type Schedule, type Splits, trainNetworks } from "./networks";
import type { Tables } from "./page";

const FIGURE = "docs/images/iida-2016.svg";

/** The experiments of Iida et al. (2016). Writes the figure, and gives the tables. */
export async function runMcnnExperiments(
  shipped: Model,
  corpora: Splits<KnpDocument>,
  schedule: Schedule,
): Promise<Tables> {
  const splits = {
    train: await pairUp(shipped.parse, corpora.train.map(toGold)),
    dev: await pairUp(shipped.parse, corpora.dev.map(toGold)),
    test: await pairUp(shipped.parse, corpora.test.map(toGold)),
  };
  const systems = SYSTEMS.map(({ sets }) => sets);
  const results = trainNetworks(systems, splits, schedule);
  const product = {
    dev: await modelTrials(shipped, splits.dev),
    test: await modelTrials(shipped, splits.test),
  };
  writeFileSync(FIGURE, drawFigure(results, product));
  return {
    "mcnn-data": dataTable(splits),
    "mcnn-anaphors": anaphorTable(results, product),
    "mcnn-pairs": pairTable(results),
  };
}

async function modelTrials(model: Model, documents: readonly PairedDocument[]): Promise<Trial[]> {
  const analyzer = new Analyzer(model, { evidence: false });
  const trials: Trial[] = [];
  for (const { gold } of documents) trials.push(await modelTrial(analyzer, gold));
  return trials;
}

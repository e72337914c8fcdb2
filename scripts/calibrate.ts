// Seals a model folder: writes its manifest, with a calibration fitted on the dev sets.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Analyzer } from "../server/src/analysis/analyzer";
import { readGoldFile } from "../server/src/corpus/gold-file";
import { toGold } from "../server/src/corpus/knp-gold";
import { readSplit } from "../server/src/corpus/splits";
import type { Calibration } from "../server/src/subjects/calibration";
import { loadModel } from "../server/src/subjects/model";
import {
  FEATURE_VERSION,
  MANIFEST,
  MODEL_FILES,
  sha256,
} from "../server/src/subjects/model-folder";
import { fitCalibration, type Observation, observe } from "../server/src/training/calibrate";

const DEV_FOLDER = "models/data/dev";

function writeManifest(folder: string, calibration: Calibration): void {
  const hashes = MODEL_FILES.map(
    (file) => [file, sha256(readFileSync(join(folder, file)))] as const,
  );
  const manifest = {
    featureVersion: FEATURE_VERSION,
    files: Object.fromEntries(hashes),
    calibration,
  };
  writeFileSync(join(folder, MANIFEST), `${JSON.stringify(manifest, undefined, 2)}\n`);
}

async function main(modelFolder: string, corpora: string | undefined): Promise<void> {
  writeManifest(modelFolder, {});
  const model = await loadModel({
    modelFolder,
    dictionaryFolder: "node_modules/kuromoji/dict",
    threads: 1,
  });
  const analyzer = new Analyzer(model, { evidence: false });
  const documents = [
    ...(corpora ? readSplit(corpora, "dev").map(toGold) : []),
    ...readdirSync(DEV_FOLDER).flatMap((file) => readGoldFile(join(DEV_FOLDER, file))),
  ];
  const observations: Observation[] = [];
  for (const document of documents) observations.push(...(await observe(analyzer, document)));
  writeManifest(modelFolder, fitCalibration(observations));
  console.log(`Calibrated on ${observations.length} readings in ${documents.length} documents`);
}

const { values } = parseArgs({
  options: { model: { type: "string", default: "models" }, corpora: { type: "string" } },
});
void main(values.model, values.corpora);

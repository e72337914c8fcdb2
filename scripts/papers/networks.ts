import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseLexicon } from "../../server/src/subjects/lexicon";
import { COMMON_FILES } from "../../server/src/subjects/model-folder";
import { writeManifest } from "../../server/src/training/manifest";
import type { PairedDocument } from "../../server/src/training/mcnn/labelled-pairs";
import { writePairs } from "../../server/src/training/mcnn/pair-file";
import type { Results } from "../../server/src/training/mcnn/report";
import { PROPOSED } from "../../server/src/training/mcnn/systems";
import type { ScoredDocument } from "../../server/src/training/mcnn/trials";
import { extendLexicon } from "../../server/src/training/mcnn/vocabulary";
import { SHIPPED_MODEL } from "../training/model";
import { preparePython } from "../training/python";

/** For decoders that calibrate: the paper's probability is the confidence, as it stands. */
const UNCALIBRATED = { naming: 1 };

export type Splits<T> = Readonly<Record<"train" | "dev" | "test", readonly T[]>>;

export interface Schedule {
  /** For pairs and checkpoints. The proposed system's model folder is `model` within it. */
  readonly work: string;
  readonly epochs: number;
  /** An epoch takes the wrong pairs of one sentence in this many. */
  readonly turns: number;
}

/** Trains each system that is not trained yet, and exports the proposed one. */
export function trainNetworks(
  systems: readonly string[],
  splits: Splits<PairedDocument>,
  { work, epochs, turns }: Schedule,
): Results {
  const out = join(work, "model");
  mkdirSync(out, { recursive: true });
  for (const file of COMMON_FILES) copyFileSync(join(SHIPPED_MODEL, file), join(out, file));
  const lexicon = extendLexicon(readFileSync(join(out, "lexicon.json"), "utf8"), splits.train);
  writeFileSync(join(out, "lexicon.json"), lexicon);
  for (const [split, documents] of Object.entries(splits)) {
    writePairs(join(work, split), documents, parseLexicon(lexicon));
  }

  const python = preparePython(work, "shugo_training.paper");
  python("reproduce", {
    systems: systems.join(),
    exported: PROPOSED,
    out: resolve(out),
    epochs,
    turns,
  });
  writeManifest(out, UNCALIBRATED, "iida-2016");
  return (sets) => ({
    dev: withScores(splits.dev, join(work, "dev", `${sets}.scores`)),
    test: withScores(splits.test, join(work, "test", `${sets}.scores`)),
  });
}

function withScores(documents: readonly PairedDocument[], file: string): ScoredDocument[] {
  const logits = new Float32Array(Uint8Array.from(readFileSync(file)).buffer);
  let end = 0;
  return documents.map((document) => ({
    ...document,
    logits: logits.subarray(end, (end += document.pairs.length)),
  }));
}

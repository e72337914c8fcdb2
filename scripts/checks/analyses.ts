import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Analyzer } from "../../server/src/analysis/analyzer";
import { loadModel } from "../../server/src/analysis/load-model";
import type { Analysis } from "../../server/src/subjects/analysis";
import type { Format } from "../../server/src/text/formats";
import { DICTIONARY } from "../training/stages";

export type Analyze = (source: string, format: Format) => Promise<Analysis>;

/** Analyses with the shipped model, which is loaded only for a text that `cache` lacks. */
export function createAnalyze(cache: string | undefined): Analyze {
  let analyzer: Promise<Analyzer> | undefined;
  const analyze: Analyze = async (source, format) => {
    analyzer ??= loadModel({
      modelFolder: "models",
      dictionaryFolder: DICTIONARY,
      threads: 1,
    }).then((model) => new Analyzer(model, { evidence: false }));
    return (await analyzer).analyze(source, format);
  };
  if (cache === undefined) return analyze;
  return async (source, format) => {
    const file = join(cache, `${createHash("sha256").update(source).digest("hex")}.${format}.json`);
    if (existsSync(file)) return JSON.parse(await readFile(file, "utf8")) as Analysis;
    const analysis = await analyze(source, format);
    await mkdir(cache, { recursive: true });
    await writeFile(file, JSON.stringify(analysis));
    return analysis;
  };
}

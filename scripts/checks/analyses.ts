import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Analyzer } from "../../server/src/analysis/analyzer";
import type { Analysis } from "../../server/src/subjects/analysis";
import { sha256 } from "../../server/src/subjects/model-folder";
import type { Format } from "../../server/src/text/formats";
import { analyzerIn, SHIPPED_MODEL } from "../training/model";

export type Analyze = (source: string, format: Format) => Promise<Analysis>;

/** Analyses with the shipped model, which is loaded only for a text that `cache` lacks. */
export function createAnalyze(cache: string | undefined): Analyze {
  let analyzer: Promise<Analyzer> | undefined;
  const analyze: Analyze = async (source, format) => {
    analyzer ??= analyzerIn(SHIPPED_MODEL);
    return (await analyzer).analyze(source, format);
  };
  if (cache === undefined) return analyze;
  return async (source, format) => {
    const file = join(cache, `${sha256(Buffer.from(source))}.${format}.json`);
    if (existsSync(file)) return JSON.parse(await readFile(file, "utf8")) as Analysis;
    const analysis = await analyze(source, format);
    await mkdir(cache, { recursive: true });
    await writeFile(file, JSON.stringify(analysis));
    return analysis;
  };
}

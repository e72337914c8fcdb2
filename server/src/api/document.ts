import { existsSync } from "node:fs";
import { namesIn } from "../project/cast";
import { Configs, type DocumentConfig, NO_CONFIG } from "../project/configs";
import { interpret } from "../project/interpret";
import { storedDecisions } from "../project/stored-decisions";
import type { Analysis } from "../subjects/analysis";
import { DEFAULT_MIN_CONFIDENCE } from "../subjects/calibration";
import { formatOfPath } from "../text/formats";
import { analyzerFor } from "./analyzers";
import type { AnalyzeOptions } from "./types";

export interface AnalyzedText {
  /** At any confidence, with people's decisions and the cast's names. */
  readonly analysis: Analysis;
  readonly config: DocumentConfig;
  /** The option, or else the configuration's, or else the default. */
  readonly minConfidence: number;
}

const configs = new Configs();

/** Analyses a text in the caller's process. Without a path, nothing on disk has a say in it. */
export async function analyzeText(source: string, options: AnalyzeOptions): Promise<AnalyzedText> {
  const { path, annotator, format = formatOfPath(path ?? "") } = options;
  const config = path === undefined ? NO_CONFIG : await configs.ofDocument(path);
  const isSaved = path !== undefined && existsSync(path);
  const decisions = isSaved ? await storedDecisions(path, source, annotator) : [];
  const analyzer = await analyzerFor(options);
  const found = await analyzer.analyze(source, format, namesIn(config));
  return {
    analysis: interpret(found, { source, config, decisions }),
    config,
    minConfidence: options.minConfidence ?? config.minConfidence ?? DEFAULT_MIN_CONFIDENCE,
  };
}

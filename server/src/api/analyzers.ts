import { resolve } from "node:path";
import { Analyzer } from "../analysis/analyzer";
import { DEFAULT_DECODER } from "../analysis/decoders";
import { INSTALLED } from "../analysis/installation";
import { loadModel } from "../analysis/load-model";
import type { AnalyzeOptions } from "./types";

const REMEDY = "Set the model option to a whole model folder, made with this version of Shugo.";

const analyzers = new Map<string, Promise<Analyzer>>();

/** Loads each model once, on one thread: the process is the caller's. A failure is not kept. */
export function analyzerFor(options: AnalyzeOptions): Promise<Analyzer> {
  const { model, decoder = DEFAULT_DECODER } = options;
  const custom = model === undefined ? {} : { modelFolder: resolve(model), remedy: REMEDY };
  const key = JSON.stringify([custom.modelFolder, decoder]);
  let analyzer = analyzers.get(key);
  if (!analyzer) {
    const loading = loadModel({ ...INSTALLED, ...custom, decoder, threads: 1 });
    analyzer = loading.then((loaded) => new Analyzer(loaded, { evidence: false }));
    analyzer.catch(() => analyzers.delete(key));
    analyzers.set(key, analyzer);
  }
  return analyzer;
}

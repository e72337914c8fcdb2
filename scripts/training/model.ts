import { Analyzer } from "../../server/src/analysis/analyzer";
import { loadModel } from "../../server/src/analysis/load-model";
import type { Model } from "../../server/src/subjects/model";

export const SHIPPED_MODEL = "models";
export const DICTIONARY = "node_modules/kuromoji/dict";

/** From the checkout, with no build. */
export function modelIn(modelFolder: string): Promise<Model> {
  return loadModel({ modelFolder, dictionaryFolder: DICTIONARY, threads: 1 });
}

export async function analyzerIn(modelFolder: string): Promise<Analyzer> {
  return new Analyzer(await modelIn(modelFolder), { evidence: false });
}

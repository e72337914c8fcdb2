import { availableParallelism } from "node:os";
import { Analyzer } from "../analysis/analyzer";
import { INSTALLED } from "../analysis/installation";
import { loadModel } from "../subjects/model";

/** More threads than this gain nothing on passages so short. */
const MAX_THREADS = 4;

/** With the installed model, unless a folder is named. */
export async function loadAnalyzer(
  modelFolder: string | undefined,
  threads = Math.min(MAX_THREADS, availableParallelism()),
): Promise<Analyzer> {
  const remedy = "Give --model a whole model folder, made with this version of Shugo.";
  const custom = modelFolder === undefined ? {} : { modelFolder, remedy };
  return new Analyzer(await loadModel({ ...INSTALLED, ...custom, threads }), { evidence: false });
}

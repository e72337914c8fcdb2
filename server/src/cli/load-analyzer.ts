import { availableParallelism } from "node:os";
import { Analyzer } from "../analysis/analyzer";
import type { DecoderName } from "../analysis/decoders";
import { INSTALLED } from "../analysis/installation";
import { loadModel } from "../analysis/load-model";

/** More threads than this gain nothing on passages so short. */
const MAX_THREADS = 4;

/** The installed model and the default decoder, unless others are named. */
export interface ModelChoice {
  readonly model?: string;
  readonly decoder?: DecoderName;
}

export async function loadAnalyzer(
  { model: modelFolder, decoder }: ModelChoice,
  threads = Math.min(MAX_THREADS, availableParallelism()),
): Promise<Analyzer> {
  const remedy = "Give --model a whole model folder, made with this version of Shugo.";
  const custom = modelFolder === undefined ? {} : { modelFolder, remedy };
  const model = await loadModel({ ...INSTALLED, ...custom, decoder, threads });
  return new Analyzer(model, { evidence: false });
}

import { createIlpDecoder } from "../papers/ilp/decoder";
import { loadSolver } from "../papers/ilp/solver";
import type { Calibration } from "../subjects/calibration";
import { createGreedyDecoder, type Decoder } from "../subjects/decoder";

export const DECODERS = ["greedy", "ilp"] as const;
export type DecoderName = (typeof DECODERS)[number];

/** The two are level on the dev sets (docs/papers.md), and this one needs no solver. */
export const DEFAULT_DECODER: DecoderName = "greedy";

const LOADERS: Readonly<Record<DecoderName, (calibration: Calibration) => Promise<Decoder>>> = {
  greedy: (calibration) => Promise.resolve(createGreedyDecoder(calibration)),
  ilp: async (calibration) =>
    createIlpDecoder(await loadSolver(), createGreedyDecoder(calibration)),
};

export function loadDecoder(name: DecoderName, calibration: Calibration): Promise<Decoder> {
  return LOADERS[name](calibration);
}

import type { Calibration } from "../subjects/calibration";
import { createGreedyDecoder, type Decoder } from "../subjects/decoder";

export const DECODERS = ["greedy"] as const;
export type DecoderName = (typeof DECODERS)[number];

export const DEFAULT_DECODER: DecoderName = "greedy";

const LOADERS: Readonly<Record<DecoderName, (calibration: Calibration) => Promise<Decoder>>> = {
  greedy: (calibration) => Promise.resolve(createGreedyDecoder(calibration)),
};

export function loadDecoder(name: DecoderName, calibration: Calibration): Promise<Decoder> {
  return LOADERS[name](calibration);
}

import type { GoldDocument } from "../corpus/gold";

/** One passage. The export traces the network on it, and stores PyTorch's logits for a test. */
export const SAMPLE: GoldDocument = {
  id: "sample",
  text: "姉は駅で切符を買った。改札を通って、ベンチに座った。「もう帰るの？」と友人が尋ねたので、黙ってうなずいた。",
  sentences: [],
  predicates: [],
};

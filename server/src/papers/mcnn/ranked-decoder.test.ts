import { expect, it } from "vitest";
import { NO_CHAINS } from "../../subjects/chains";
import { createRankedDecoder } from "./ranked-decoder";
import { beliefsOfPairs } from "./scorer";

const QUESTIONS = [
  { predicate: 2, candidates: [0, 1, 4] },
  { predicate: 3, candidates: [0, 1] },
  { predicate: 5, candidates: [] },
];
const CHANCES = [0.3, 0.9, 0.6, 0.2, 0.4];

function decode(threshold: number) {
  const logits = CHANCES.map((chance) => Math.log(chance / (1 - chance)));
  const scene = { discourse: [], chains: NO_CHAINS };
  return createRankedDecoder(threshold)(scene, beliefsOfPairs(QUESTIONS, logits)).map((choices) =>
    choices.map(({ candidate, confidence }) => `${candidate}:${confidence.toFixed(1)}`).join(" "),
  );
}

it("fills each predicate with its likeliest candidate, which another may have too", () => {
  expect(decode(0)).toEqual(["1:0.9 4:0.6 0:0.3", "1:0.4 0:0.2", ""]);
});

it("leaves a predicate unfilled when no pair of it exceeds the threshold", () => {
  expect(decode(0.5)).toEqual(["1:0.9 4:0.6 0:0.3", "", ""]);
});

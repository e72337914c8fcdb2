import { softmax } from "../subjects/entities";
import { at } from "../support/arrays";
import { mix, score, type Features } from "../syntax/features";

/** Some options, and the index of the right one. */
export interface Choice {
  readonly options: readonly Features[];
  readonly answer: number;
}

export interface Settings {
  /** The number of weights: a power of two. */
  readonly size: number;
  readonly learningRate: number;
}

/** Keeps a feature's first steps small, which is most of what regularises the rare ones. */
const INITIAL_SQUARES = 1;
/** Most options are soon settled, and skipping their updates saves most of the time. */
const NEGLIGIBLE_GRADIENT = 0.005;

/**
 * Fits a softmax over options by AdaGrad, given each epoch's examples. Choices are made anew each
 * time, as their features would take hundreds of megabytes. The shuffle is seeded.
 */
export function trainRanker<Example>(
  epochs: readonly (readonly Example[])[],
  choicesOf: (example: Example) => Iterable<Choice>,
  { size, learningRate }: Settings,
): Int8Array {
  const weights = new Float32Array(size);
  const squares = new Float32Array(size).fill(INITIAL_SQUARES);

  function step(features: Features, gradient: number): void {
    for (const feature of features) {
      const slot = feature & (size - 1);
      const square = (squares[slot] ?? 0) + gradient * gradient;
      squares[slot] = square;
      weights[slot] = (weights[slot] ?? 0) - (learningRate * gradient) / Math.sqrt(square);
    }
  }

  for (const [epoch, examples] of epochs.entries()) {
    for (const example of shuffle(examples, epoch)) {
      for (const { options, answer } of choicesOf(example)) {
        softmax(options.map((option) => score(weights, option))).forEach((probability, index) => {
          const gradient = probability - Number(index === answer);
          if (Math.abs(gradient) > NEGLIGIBLE_GRADIENT) step(at(options, index), gradient);
        });
      }
    }
  }
  return quantize(weights);
}

function shuffle<T>(items: readonly T[], seed: number): T[] {
  return items
    .map((item, index) => ({ item, key: mix(mix(seed, index), seed) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/** Only the order of scores matters, so the scale need not be kept. */
function quantize(weights: Float32Array): Int8Array {
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
  return new Int8Array(weights.map((weight) => Math.round((127 * weight) / largest)));
}

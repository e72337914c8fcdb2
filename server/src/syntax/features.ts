import { narrowCodeAt } from "./characters";

/** Hashes of the facts that hold of one option. A hash's low bits index its weight. */
export type Features = readonly number[];

/** A table of weights whose length is a power of two. */
export type Weights = Int8Array | Float32Array;

/** The hash of an ordered pair of integers. */
export function mix(a: number, b: number): number {
  const hash = Math.imul(Math.imul(a, 0x9e3779b1) + b + 1, 0x85ebca6b);
  return hash ^ (hash >>> 15);
}

/** The same hash for either width of ASCII. */
export function hashNarrowed(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = mix(hash, narrowCodeAt(text, i));
  return hash;
}

/** Hashes each value with its place in the list, so that equal values stay different facts. */
export function label(group: number, values: readonly number[]): number[] {
  return values.map((value, place) => mix(value, (group << 8) + place));
}

/** Adds the conjunction of each fact on the left with each on the right. */
export function addPairs(features: number[], left: Features, right: Features): void {
  for (const a of left) for (const b of right) features.push(mix(a, b));
}

export function score(weights: Weights, features: Features): number {
  const mask = weights.length - 1;
  let total = 0;
  for (const feature of features) total += weights[feature & mask] ?? 0;
  return total;
}

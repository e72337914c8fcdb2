import { at, maxBy } from "../support/arrays";
import { arcFeatures } from "./arc-features";
import type { Chunk } from "./chunker";
import { score, type Weights } from "./features";
import { profile, type Profile } from "./profiles";
import { ROOT } from "./types";

/**
 * Each chunk's head. Japanese is head-final, so going from right to left a chunk meets a finished
 * tree, and need only choose among the few chunks on that tree's near edge.
 */
export function attach(chunks: readonly Chunk[], weights: Weights): number[] {
  const profiles = profile(chunks);
  const heads = chunks.map(() => ROOT);
  for (let index = chunks.length - 2; index >= 0; index--) {
    const candidates = findCandidates(profiles, heads, index);
    const scoreOf = (rank: number): number =>
      score(weights, arcFeatures(profiles, heads, index, candidates, rank));
    const best = candidates.length > 1 ? maxBy(candidates.keys(), scoreOf) : 0;
    heads[index] = candidates[best ?? 0] ?? ROOT;
  }
  return heads;
}

/** The heads, nearest first, that cross no arc, bracket or sentence end. */
export function findCandidates(
  profiles: readonly Profile[],
  heads: readonly number[],
  dependent: number,
): number[] {
  const { scope, endsSentence } = at(profiles, dependent);
  if (endsSentence) return [];
  const candidates: number[] = [];
  let next = dependent + 1;
  while (next !== ROOT && next <= scope.close) {
    const candidate = at(profiles, next);
    if (candidate.scope.open > dependent && next < scope.close) {
      next = candidate.scope.close; // A quotation is entered by its last chunk only.
    } else if (candidate.endsSentence && candidate.closes && next < scope.close) {
      next++; // The end of a quoted sentence does not end the one around it.
    } else {
      candidates.push(next);
      next = at(heads, next);
    }
  }
  return candidates;
}

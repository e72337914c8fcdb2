import type { Candidate } from "./candidates";
import { nodeOf, type Question } from "./window-inputs";

/** A predicate has about a hundred nouns in reach, and the columns all but never choose another. */
const NOUNS = 12;

/** Keeps the exophors, and the nouns that the network's first guess ranks highest. */
export function shortlist({ predicate, candidates }: Question, guesses: Float32Array): Question {
  const guessOf = (candidate: Candidate): number => guesses[nodeOf(candidate)] ?? -Infinity;
  const isNoun = (candidate: Candidate): boolean => typeof candidate === "number";
  const ranked = new Float32Array(candidates.filter(isNoun).map(guessOf)).sort();
  const least = ranked.at(-NOUNS) ?? -Infinity;
  return { predicate, candidates: candidates.filter((it) => !isNoun(it) || guessOf(it) >= least) };
}

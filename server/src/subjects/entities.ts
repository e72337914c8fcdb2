import { at, maxBy, sum } from "../support/arrays";
import type { Candidate } from "./candidates";
import type { Discourse } from "./discourse";
import type { Scores } from "./network";
import { rowOf } from "./tensors";
import type { Question } from "./window-inputs";

/** The network's beliefs about one possible subject, pooled over the mentions of its name. */
export interface Entity {
  /** Its likeliest mention. */
  readonly candidate: Candidate;
  /** That mention's row of the scores. */
  readonly pair: number;
  /** The chance that it is the subject, and is omitted. */
  readonly omitted: number;
  /** The chance that it is the subject, and is stated. */
  readonly stated: number;
  /** The chance that it names the subject. Several names can, so these need not sum to one. */
  readonly naming: number;
}

/** What the network says of one predicate. */
export interface Belief {
  readonly predicate: number;
  /** The row of its question in the scores. */
  readonly question: number;
  /** The chance that its subject is omitted. */
  readonly omitted: number;
  /** The chance that its subject is stated; otherwise it has none. */
  readonly stated: number;
  readonly entities: readonly Entity[];
  /** The phrase that states the subject, if one more likely does than not. */
  readonly statedSubject?: { readonly phrase: number; readonly chance: number };
}

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export function beliefsFrom(
  discourse: Discourse,
  questions: readonly Question[],
  scores: Scores,
): Belief[] {
  const logit = (pair: number, kind: number): number => at(scores.pairLogits.data, pair * 3 + kind);
  let firstPair = 0;
  return questions.map(({ predicate, candidates }, question) => {
    const pairs = candidates.map((_, index) => firstPair + index);
    firstPair += pairs.length;
    const shares = softmax([
      ...rowOf(scores.questionLogits, question),
      ...pairs.flatMap((pair) => [logit(pair, 0), logit(pair, 1)]),
    ]);

    const byName = new Map<string, Entity>();
    for (const [index, candidate] of candidates.entries()) {
      const pair = at(pairs, index);
      const name =
        typeof candidate === "number" ? `=${at(discourse, candidate).mention?.name}` : candidate;
      const known = byName.get(name);
      const best = known && logit(known.pair, 0) > logit(pair, 0) ? known : { candidate, pair };
      byName.set(name, {
        candidate: best.candidate,
        pair: best.pair,
        omitted: (known?.omitted ?? 0) + at(shares, 2 + index * 2),
        stated: (known?.stated ?? 0) + at(shares, 3 + index * 2),
        naming: Math.max(known?.naming ?? 0, sigmoid(logit(pair, 2))),
      });
    }
    const entities = [...byName.values()];
    const stating = maxBy(candidates.keys(), (index) => at(shares, 3 + index * 2)) ?? 0;
    const [phrase, chance] = [at(candidates, stating), at(shares, 3 + stating * 2)];
    return {
      predicate,
      question,
      omitted: sum(entities.map(({ omitted }) => omitted)),
      stated: at(shares, 0) + sum(entities.map(({ stated }) => stated)),
      entities,
      ...(typeof phrase === "number" && chance > 0.5 && { statedSubject: { phrase, chance } }),
    };
  });
}

function softmax(logits: readonly number[]): number[] {
  const highest = Math.max(...logits);
  const weights = logits.map((logit) => Math.exp(logit - highest));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

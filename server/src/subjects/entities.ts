import { at, sum } from "../support/arrays";
import type { Candidate } from "./candidates";
import { type Discourse, firstMentions } from "./discourse";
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

export function softmax(logits: readonly number[]): number[] {
  const highest = Math.max(...logits);
  const weights = logits.map((logit) => Math.exp(logit - highest));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

type Tally = { -readonly [Key in keyof Entity]: Entity[Key] };

/** This runs over thousands of pairs at each keystroke, so it allocates only what it returns. */
export function beliefsFrom(
  discourse: Discourse,
  questions: readonly Question[],
  { pairLogits, questionLogits }: Pick<Scores, "pairLogits" | "questionLogits">,
): Belief[] {
  const slots = firstMentions(discourse);
  const logits = pairLogits.data;
  let end = 0;
  return questions.map(({ predicate, candidates }, question) => {
    const start = end;
    end += candidates.length;
    const [elsewhere = 0, none = 0] = rowOf(questionLogits, question);
    let highest = Math.max(elsewhere, none);
    for (let pair = start; pair < end; pair++) {
      highest = Math.max(highest, logits[pair * 3] ?? 0, logits[pair * 3 + 1] ?? 0);
    }

    // Until they are divided by the total, shares are weights; `naming` is a logit.
    const entities: Tally[] = [];
    const bySlot = new Array<Tally | undefined>(discourse.length);
    let [omitted, stated] = [0, Math.exp(elsewhere - highest)];
    let [stating, statingWeight] = [0, 0];
    for (let pair = start; pair < end; pair++) {
      const candidate = candidates[pair - start] ?? "author";
      const logit = logits[pair * 3] ?? 0;
      const asOmitted = Math.exp(logit - highest);
      const asStated = Math.exp((logits[pair * 3 + 1] ?? 0) - highest);
      const naming = logits[pair * 3 + 2] ?? 0;
      omitted += asOmitted;
      stated += asStated;
      if (asStated > statingWeight) [stating, statingWeight] = [pair - start, asStated];

      const slot = typeof candidate === "number" ? slots[candidate] : undefined;
      const known = slot === undefined ? undefined : bySlot[slot];
      if (known) {
        if (logit >= (logits[known.pair * 3] ?? 0))
          [known.candidate, known.pair] = [candidate, pair];
        known.omitted += asOmitted;
        known.stated += asStated;
        known.naming = Math.max(known.naming, naming);
      } else {
        const entity = { candidate, pair, omitted: asOmitted, stated: asStated, naming };
        entities.push(entity);
        if (slot !== undefined) bySlot[slot] = entity;
      }
    }

    const total = omitted + stated + Math.exp(none - highest);
    for (const entity of entities) {
      entity.omitted /= total;
      entity.stated /= total;
      entity.naming = sigmoid(entity.naming);
    }
    const [phrase, chance] = [at(candidates, stating), statingWeight / total];
    const belief = {
      predicate,
      question,
      omitted: omitted / total,
      stated: stated / total,
      entities,
    };
    const isStated = typeof phrase === "number" && chance > 0.5;
    return isStated ? { ...belief, statedSubject: { phrase, chance } } : belief;
  });
}

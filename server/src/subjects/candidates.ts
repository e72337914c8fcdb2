import { at } from "../support/arrays";
import type { Discourse } from "./discourse";

/** Subjects outside the text, in the order that the model numbers them. */
export const EXOPHORS = ["author", "reader", "someone", "something"] as const;
export type Exophor = (typeof EXOPHORS)[number];

/** The index of a phrase that has a mention, or a subject outside the text. */
export type Candidate = number | Exophor;

/** How many characters from its predicate a subject in another sentence may be. */
export const REACH = { before: 600, after: 100 } as const;

export function candidatesFor(discourse: Discourse, predicate: number): Candidate[] {
  const { offset, sentence } = at(discourse, predicate);
  const candidates: Candidate[] = [...EXOPHORS];
  for (const [index, other] of discourse.entries()) {
    const inReach = other.offset >= offset - REACH.before && other.offset <= offset + REACH.after;
    if (other.mention && index !== predicate && (inReach || other.sentence === sentence)) {
      candidates.push(index);
    }
  }
  return candidates;
}

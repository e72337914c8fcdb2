import type { GoldDocument, GoldPredicate } from "../corpus/gold";
import type { Subject } from "../subjects/resolution";
import { maxBy } from "../support/arrays";
import { overlap, type Span } from "../text/span";

/** A `needless` hint is right, but its subject is stated. */
export type Verdict = "right" | "wrong" | "needless" | "unscored";

export function judge({ predicates }: GoldDocument, predicate: Span, subject: Subject): Verdict {
  const touched = predicates.filter((gold) => overlap(gold, predicate) > 0);
  const scored = touched.filter(({ kind }) => kind !== "unscored");
  const gold = maxBy(scored, (other) => overlap(other, predicate));
  if (!gold) return touched.length > 0 ? "unscored" : "wrong";
  if (!isAnswer(gold, subject)) return "wrong";
  return gold.kind === "stated" ? "needless" : "right";
}

function isAnswer({ spans, exophors }: GoldPredicate, subject: Subject): boolean {
  return subject.kind === "text"
    ? spans.some(([start, end]) => start < subject.end && subject.end <= end)
    : exophors.includes(subject.kind);
}

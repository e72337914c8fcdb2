import type { Subject } from "../subjects/resolution";
import { maxBy } from "../support/arrays";
import { overlap, type Span } from "../text/span";
import type { GoldDocument, GoldPredicate } from "./gold";

export interface Judgement {
  /** A `needless` hint is right, but its subject is stated. */
  readonly verdict: "right" | "wrong" | "needless" | "unscored";
  /** The scored predicate that the hint overlaps most. */
  readonly gold?: GoldPredicate;
}

export function judge(document: GoldDocument, predicate: Span, subject: Subject): Judgement {
  const touched = document.predicates.filter((gold) => overlap(gold, predicate) > 0);
  const scored = touched.filter(({ kind }) => kind !== "unscored");
  const gold = maxBy(scored, (other) => overlap(other, predicate));
  if (!gold) {
    const isWrong = touched.length === 0 && isSubjectless(document, predicate);
    return { verdict: isWrong ? "wrong" : "unscored" };
  }
  if (!isAnswer(gold, subject)) return { verdict: "wrong", gold };
  return { verdict: gold.kind === "stated" ? "needless" : "right", gold };
}

/** Whether a predicate that is not among a document's `predicates` is known to have no subject. */
export function isSubjectless({ partial, subjectless = [] }: GoldDocument, span: Span): boolean {
  return !partial || subjectless.some(([start, end]) => overlap({ start, end }, span) > 0);
}

function isAnswer({ spans, exophors }: GoldPredicate, subject: Subject): boolean {
  return subject.kind === "text"
    ? spans.some(([start, end]) => start < subject.end && subject.end <= end)
    : exophors.includes(subject.kind);
}

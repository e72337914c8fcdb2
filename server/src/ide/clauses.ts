import { personOf } from "../project/identity";
import type { Analysis, Statement } from "../subjects/analysis";
import type { Resolution, Subject } from "../subjects/resolution";
import { maxBy } from "../support/arrays";
import { CLOSING_QUOTES } from "../text/sentences";
import { contains, overlap, type Span } from "../text/span";

/** A predicate with its subject, omitted or stated. */
export type Clause = Resolution | Statement;

const QUOTATION_END = new RegExp(`[${CLOSING_QUOTES}]`);

/** In order. */
export function clausesOf({ resolutions, statements }: Analysis): Clause[] {
  return [...resolutions, ...statements].sort((a, b) => a.predicate.start - b.predicate.start);
}

export function isOmitted(clause: Clause): clause is Resolution {
  return "alternatives" in clause;
}

/** The predicate at an offset, or else the nearest in its sentence that omits its subject. */
export function clauseNear<T extends Clause>(clauses: readonly T[], offset: number): T | undefined {
  const cursor = { start: offset, end: offset };
  const near = clauses.filter(
    (clause) => overlap(isOmitted(clause) ? clause.sentence : clause.predicate, cursor) >= 0,
  );
  // Between two predicates, the cursor is on the second.
  return maxBy(
    near.sort((a, b) => b.predicate.start - a.predicate.start),
    ({ predicate }) => overlap(predicate, cursor),
  );
}

export function antecedentOf({ subject }: { readonly subject: Subject }): Span | undefined {
  return subject.kind === "text" ? subject : undefined;
}

/** Whether it is an "I" or a "you" of whom no more is known. */
export function isUnnamedParty(subject: Subject): boolean {
  return personOf(subject) !== undefined && subject.entity === undefined;
}

/** Whether an offset within a quotation is within the same one as a clause. */
export function isOneTurn(source: string, offset: number, clause: Clause): boolean {
  if (clause.inTranscript) return contains(clause.sentence, offset);
  const { start } = clause.predicate;
  return !QUOTATION_END.test(source.slice(Math.min(offset, start), Math.max(offset, start)));
}

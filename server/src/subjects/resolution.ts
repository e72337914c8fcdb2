import type { Span } from "../text/span";
import type { Exophor } from "./candidates";
import type { ColumnId } from "./columns";
import type { Predication } from "./predication";

export interface TextSubject extends Span {
  readonly kind: "text";
  /** A short whole name, free of markup. */
  readonly label: string;
  /** Who it is, when that has a better name than the label: メロス, for 彼. */
  readonly entity?: string;
}

export interface OutsideSubject {
  readonly kind: Exophor;
  /** Who it is, when that is known: the narrator, for the author. */
  readonly entity?: string;
}

export type Subject = TextSubject | OutsideSubject;

export interface Reading {
  readonly subject: Subject;
  /** The calibrated chance that it is right. Two readings can both be, as "author" and 私 are. */
  readonly confidence: number;
}

/** A predicate whose subject is omitted, with its best reading. */
export interface Resolution extends Reading, Predication {
  /** The next best readings, best first. */
  readonly alternatives: readonly Reading[];
  /** A person said so, not the model. */
  readonly decided?: true;
  /** Absent unless it was asked for. */
  readonly evidence?: Evidence;
}

/** The network's own arithmetic: `logit` is `bias` plus every column's `term`. */
export interface Evidence {
  readonly logit: number;
  readonly bias: number;
  /** The bias of the runner-up, which is the first alternative. */
  readonly rivalBias: number;
  readonly columns: readonly ColumnEvidence[];
}

export interface ColumnEvidence {
  readonly id: ColumnId;
  readonly term: number;
  /**
   * The runner-up's term; the difference is what chose between the two. In PREDCONTEXT they are
   * equal, and `term` itself weighs an omitted subject against a stated one or none.
   */
  readonly rivalTerm: number;
  /** The n-gram whose filters added most to the term, or took most from it; "" in an empty column. */
  readonly words: string;
}

/** Moves every span, as from a window to its document. */
export function relocate(resolution: Resolution, locate: (span: Span) => Span): Resolution {
  const move = (subject: Subject): Subject =>
    subject.kind === "text" ? { ...subject, ...locate(subject) } : subject;
  return {
    ...relocatePredication(resolution, locate),
    subject: move(resolution.subject),
    alternatives: resolution.alternatives.map((r) => ({ ...r, subject: move(r.subject) })),
  };
}

export function relocatePredication<T extends Predication>(it: T, locate: (span: Span) => Span): T {
  const { predicate, clause, sentence } = it;
  return {
    ...it,
    predicate: locate(predicate),
    clause: locate(clause),
    sentence: locate(sentence),
  };
}

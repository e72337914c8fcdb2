import { rivalOf } from "../project/ambiguity";
import { identityOf, isVague } from "../project/identity";
import type { Analysis } from "../subjects/analysis";
import type { Subject } from "../subjects/resolution";
import { contains, type Span } from "../text/span";
import { antecedentOf, type Clause, clausesOf, isOneTurn, isUnnamedParty } from "./clauses";

/** The subject that a cursor points at, through its predicate or on its name. */
export interface Target {
  readonly subject: Subject;
  readonly quoted: boolean;
  /** What the cursor is on. */
  readonly span: Span;
  readonly isPredicate: boolean;
}

/** A cursor stands between characters, so it is also on the word that it follows. */
export function targetAt(analysis: Analysis, offset: number): Target | undefined {
  const targets: Target[] = [
    ...clausesOf(analysis).map(({ subject, quoted, predicate }) => ({
      subject,
      quoted,
      span: predicate,
      isPredicate: true,
    })),
    ...analysis.mentions.map((it) => ({
      subject: it,
      quoted: it.quoted,
      span: it,
      isPredicate: false,
    })),
  ];
  return (
    targets.find(({ span }) => contains(span, offset)) ??
    targets.find(({ span }) => span.end === offset)
  );
}

/** The predicates that have a target's subject. An unnamed speaker has only those of one turn. */
export function predicatesOf(target: Target, analysis: Analysis, source: string): Span[] {
  const { subject, quoted, span } = target;
  if (isVague(subject)) return [span];
  const identity = identityOf(subject, quoted);
  const lastsOneTurn = quoted && isUnnamedParty(subject);
  // Where the name is itself the subject, the two may differ in whether they are quoted.
  const hasIt = (clause: Clause): boolean =>
    antecedentOf(clause)?.start === span.start ||
    (identityOf(clause.subject, clause.quoted) === identity &&
      (!lastsOneTurn || isOneTurn(source, span.start, clause)));
  return clausesOf(analysis)
    .filter(hasIt)
    .map(({ predicate }) => predicate);
}

/**
 * From a predicate, its subject's mention. From such a mention, itself: an editor follows a hint's
 * link by asking for the definition at the link's start, which may also lie in a predicate (書くこと).
 */
export function definitionAt(analysis: Analysis, offset: number): Span | undefined {
  const clauses = clausesOf(analysis);
  const rivals = analysis.resolutions.flatMap((resolution) => rivalOf(resolution) ?? []);
  const antecedents = [...clauses, ...rivals].flatMap((reading) => antecedentOf(reading) ?? []);
  const linked = antecedents.find(({ start }) => start === offset);
  if (linked) return linked;
  const clause = clauses.find(({ predicate }) => contains(predicate, offset));
  return clause ? antecedentOf(clause) : antecedents.find((span) => contains(span, offset));
}

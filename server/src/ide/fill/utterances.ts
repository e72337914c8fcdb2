import { identityOf } from "../../project/identity";
import type { Analysis, NounMention } from "../../subjects/analysis";
import { type Span, startingIn } from "../../text/span";
import { type Clause, clausesOf, isOmitted } from "../clauses";
import type { Excerpts } from "../excerpts";
import { spokenSubject } from "./words";

/** A sentence without its quotations, or one sentence of a quotation. Each list is in order. */
export interface Utterance {
  readonly clauses: Clause[];
  readonly mentions: readonly NounMention[];
}

const EARLIER_UTTERANCES = /^.*[。！？!?「]/s;

export function utterancesOf(analysis: Analysis, excerpts: Excerpts): Utterance[] {
  const { mentions } = analysis;
  const keyOf = ({ start }: Span, quoted: boolean, end: number): string =>
    quoted
      ? `${start} ${EARLIER_UTTERANCES.exec(excerpts.textOf({ start, end }))?.[0].length ?? 0}`
      : `${start}`;

  const utterances = new Map<string, Utterance>();
  for (const clause of clausesOf(analysis)) {
    const { sentence, quoted, predicate } = clause;
    const key = keyOf(sentence, quoted, predicate.start);
    const utterance = utterances.get(key) ?? {
      clauses: [],
      mentions: startingIn(mentions, sentence).filter(
        (mention) => keyOf(sentence, mention.quoted, mention.start) === key,
      ),
    };
    utterance.clauses.push(clause);
    utterances.set(key, utterance);
  }
  return [...utterances.values()];
}

/** Equal for clauses that have the same subject. */
export function whoOf(clause: Clause): string {
  return identityOf(isOmitted(clause) ? spokenSubject(clause) : clause.subject, clause.quoted);
}

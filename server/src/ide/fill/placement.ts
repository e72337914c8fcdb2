import type { Resolution } from "../../subjects/resolution";
import { fromSource, sourceOfCharacter } from "../../text/prose";
import type { Clause } from "../clauses";
import type { Excerpts } from "../excerpts";
import { whoOf } from "./utterances";

/** A connective, or the と that belongs to the words before it. */
const LEAD_IN =
  /^(?:(?:[こそ]のため|それゆえ|けれども|たとえば|例えば)、?|(?:このように|まずは?|次に)、|と(?![ぁ-ん])、?)\s*/;
/** Up to a comma that no bracket, の or quoting と makes part of a longer phrase. */
const UP_TO_COMMA = /^[^、「」『』（）()]*(?<![のな])、\s*(?![\sと]|って)/;
const OPEN_BRACKET = /[「『（(][^」』）)]*$/;

/** Where a subject reads best: at its clause's start, but after any part that has another. */
export function placeOf(own: Resolution, clauses: readonly Clause[], excerpts: Excerpts): number {
  const { start } = own.clause;
  const { prose } = excerpts;
  const inner = clauses.filter(
    ({ predicate }) => predicate.start >= start && predicate.end <= own.predicate.start,
  );
  const latest = inner.find((it) => whoOf(it) === whoOf(own))?.clause.start ?? own.predicate.start;
  const skip = (from: number, pattern: RegExp): number => {
    const rest = { start: from, end: own.predicate.end };
    const length = pattern.exec(excerpts.textOf(rest))?.[0].length;
    const offset = length
      ? sourceOfCharacter(prose, fromSource(prose, rest).start + length).start
      : start;
    return offset <= latest ? offset : start;
  };
  const afterOthers = inner
    .map(({ predicate }) => skip(predicate.start, UP_TO_COMMA))
    .filter((end) => !OPEN_BRACKET.test(excerpts.textOf({ start, end })));
  return Math.max(skip(start, LEAD_IN), ...afterOthers);
}

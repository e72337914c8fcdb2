import { type Decision, moveAnswers } from "../annotations/decision";
import { InputError } from "../text/errors";
import { type Format, removeMarkup } from "../text/formats";
import { fromSource } from "../text/prose";
import type { Span } from "../text/span";

/** A text with one annotator's decisions: what every exchange format is read into and written from. */
export interface LabelledText {
  readonly id: string;
  readonly text: string;
  readonly decisions: readonly Decision[];
}

/** The same decisions on the text's prose. Any that lie in markup or code are left out. */
export async function withoutMarkup(labelled: LabelledText, format: Format): Promise<LabelledText> {
  const prose = await removeMarkup(labelled.text, format);
  function toProse(span: Span): Span | undefined {
    const inProse = fromSource(prose, span);
    return inProse.start < inProse.end ? inProse : undefined;
  }
  const decisions = labelled.decisions.flatMap((decision) => {
    const predicate = toProse(decision.predicate);
    const answers = moveAnswers(decision.answers, toProse);
    const isLost = !predicate || (decision.verdict === "omitted" && answers.length === 0);
    return isLost ? [] : { ...decision, predicate, answers };
  });
  return { id: labelled.id, text: prose.text, decisions };
}

/**
 * Sorts decisions from another format, and shortens a predicate that runs into the next. A KNP
 * phrase does when it encloses a parenthesis that has a predicate of its own.
 */
export function separate(decisions: readonly Decision[]): Decision[] {
  const sorted = decisions.toSorted((a, b) => a.predicate.start - b.predicate.start);
  return sorted.map((decision, index) => {
    const { start, end } = decision.predicate;
    const next = sorted[index + 1]?.predicate.start ?? end;
    if (next === start) throw new InputError(`Two predicates start at offset ${start}.`);
    return { ...decision, predicate: { start, end: Math.min(end, next) } };
  });
}

/** Another format may call a subject omitted and not say what it is, or give one to "no subject". */
export function importedDecision(
  decision: Omit<Decision, "suggested"> & Partial<Decision>,
): Decision {
  const { verdict, answers } = decision;
  const isAtOdds = verdict === (answers.length > 0 ? "subjectless" : "omitted");
  return { suggested: false, ...decision, verdict: isAtOdds ? "unsure" : verdict };
}

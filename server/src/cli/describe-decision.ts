import { type Answer, type Decision, membersOf, moveAnswers } from "../annotations/decision";
import { positionsIn } from "../text/positions";
import type { Span } from "../text/span";

/** A span with its words, which an anchor is too. */
interface Quoted {
  readonly text: string;
}

/** A decision as `--json` gives it: every span has its text. */
export function quoteDecision(source: string, decision: Decision): Decision<Span & Quoted> {
  const quote = ({ start, end }: Span): Span & Quoted => ({
    start,
    end,
    text: source.slice(start, end),
  });
  return {
    ...decision,
    predicate: quote(decision.predicate),
    answers: moveAnswers(decision.answers, quote),
  };
}

/** As in `omitted 姉 + 弟 / (author)  # a note`. */
export function describeDecision({ verdict, answers, note }: Decision<Quoted>): string {
  const subjects = [...new Set(answers.map(describeAnswer))].join(" / ");
  return oneLine(`${verdict} ${subjects}`.trimEnd() + (note ? `  # ${note}` : ""));
}

function describeAnswer(answer: Answer<Quoted>): string {
  return membersOf(answer)
    .map((member) => (member.kind === "text" ? member.text : `(${member.kind})`))
    .join(" + ");
}

/** Gives `path:line:column: words` for a span, which a terminal makes a link. */
export function locatorFor(path: string, source: string): (span: Span) => string {
  const positionAt = positionsIn(source);
  return ({ start, end }) => {
    const { line, column } = positionAt(start);
    return `${path}:${line}:${column}: ${oneLine(source.slice(start, end))}`;
  };
}

export function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}

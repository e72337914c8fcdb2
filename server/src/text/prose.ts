import { firstFailing, partitionPoint } from "../support/arrays";
import type { Span } from "./span";

/** Text made from a document's source, which knows where each part of it came from. */
export interface Prose {
  readonly text: string;
  /** The source of a span that is not empty. A replacement maps as a whole. */
  toSource(span: Span): Span;
}

export interface Replacement extends Span {
  readonly text: string;
}

export function verbatim(source: string): Prose {
  return { text: source, toSource: ({ start, end }) => ({ start, end }) };
}

/** Where a character of the prose lies in the source. */
export function sourceOfCharacter(prose: Prose, offset: number): Span {
  return prose.toSource({ start: offset, end: offset + 1 });
}

/** Where a span of the source lies in the prose. It is empty if the span is all markup. */
export function fromSource(prose: Prose, { start, end }: Span): Span {
  const { length } = prose.text;
  return {
    start: firstFailing(length, (offset) => sourceOfCharacter(prose, offset).end <= start),
    end: firstFailing(length, (offset) => sourceOfCharacter(prose, offset).start < end),
  };
}

/** Applies replacements, which must be in order and must not overlap. */
export function rewrite(prose: Prose, replacements: Iterable<Replacement>): Prose {
  const changes: { from: Span; to: Span }[] = [];
  let text = "";
  let copied = 0;
  for (const from of replacements) {
    text += prose.text.slice(copied, from.start);
    changes.push({ from, to: { start: text.length, end: text.length + from.text.length } });
    text += from.text;
    copied = from.end;
  }
  if (changes.length === 0) return prose;

  function originOf(offset: number): Span {
    const change = changes[partitionPoint(changes, ({ to }) => to.start <= offset) - 1];
    if (change && offset < change.to.end) return change.from;
    const start = change ? offset - change.to.end + change.from.end : offset;
    return { start, end: start + 1 };
  }
  return {
    text: text + prose.text.slice(copied),
    toSource: ({ start, end }) =>
      prose.toSource({ start: originOf(start).start, end: originOf(end - 1).end }),
  };
}

/** Like `String.replace` with a global pattern. */
export function replaceAll(
  prose: Prose,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => string,
): Prose {
  const replacements: Replacement[] = [];
  for (const match of prose.text.matchAll(pattern)) {
    const text = replace(match);
    const start = match.index;
    if (text !== match[0]) replacements.push({ start, end: start + match[0].length, text });
  }
  return rewrite(prose, replacements);
}

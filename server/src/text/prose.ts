import { at, firstFailing } from "../support/arrays";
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
  // A novel has thousands of changes, made anew at every key, so they are kept as bare numbers.
  const [starts, ends, newStarts, newEnds]: [number[], number[], number[], number[]] = [
    [],
    [],
    [],
    [],
  ];
  let text = "";
  let copied = 0;
  for (const replacement of replacements) {
    text += prose.text.slice(copied, replacement.start);
    newStarts.push(text.length);
    text += replacement.text;
    newEnds.push(text.length);
    starts.push(replacement.start);
    ends.push((copied = replacement.end));
  }
  if (starts.length === 0) return prose;

  function originOf(offset: number): Span {
    const last = firstFailing(starts.length, (index) => (newStarts[index] ?? 0) <= offset) - 1;
    if (last < 0) return { start: offset, end: offset + 1 };
    const [end, newEnd] = [at(ends, last), at(newEnds, last)];
    if (offset < newEnd) return { start: at(starts, last), end };
    const start = offset - newEnd + end;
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

import type { Span } from "../text/span";

/** Replaces a span with a text. In a list, each edit's offsets follow the edits before it. */
export interface Edit extends Span {
  readonly text: string;
}

export function applyEdit(source: string, { start, end, text }: Edit): string {
  return source.slice(0, start) + text + source.slice(end);
}

/** The least edit with the same effect: some clients resend a line, or everything, for one key. */
export function narrowEdit(source: string, { start, end, text }: Edit): Edit {
  const most = Math.min(end - start, text.length);
  let [head, tail] = [0, 0];
  while (head < most && source[start + head] === text[head]) head++;
  while (head + tail < most && source[end - 1 - tail] === text[text.length - 1 - tail]) tail++;
  return { start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

/** Whether two spans overlap or adjoin. A letter typed next to a word may make it another word. */
export function touches(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}

/** Where a span lies after an edit. An end that was replaced moves out to take in the new text. */
export function followEdit({ start, end }: Span, edit: Edit): Span {
  const growth = edit.text.length - (edit.end - edit.start);
  const movedStart = start >= edit.end ? start + growth : Math.min(start, edit.start);
  const movedEnd = end <= edit.start ? end : Math.max(end, edit.end) + growth;
  return { start: movedStart, end: Math.max(movedStart, movedEnd) };
}

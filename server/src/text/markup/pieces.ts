import { type Prose, type Replacement, rewrite } from "../prose";
import type { Span } from "../span";
import { joinLines, LINE_BREAK, PARAGRAPH_BREAK } from "./lines";

/** A part of the source, and the prose that it gives. A reader's work is to list them in order. */
export type Piece = Replacement;

export function copy(source: string, start: number, end: number): Piece {
  return { start, end: Math.min(end, source.length), text: source.slice(start, end) };
}

export function paragraphBreak(offset: number): Piece {
  return { start: offset, end: offset, text: PARAGRAPH_BREAK };
}

export function lineBreak(offset: number): Piece {
  return { start: offset, end: offset, text: LINE_BREAK };
}

export function textOf(pieces: readonly Piece[]): string {
  return pieces.map(({ text }) => text).join("");
}

export function spanOf({ 0: text, index }: RegExpExecArray): Span {
  return { start: index, end: index + text.length };
}

/** The prose that pieces make. What lies between them is markup, and is dropped. */
export function assemble(source: Prose, pieces: Iterable<Piece>): Prose {
  const replacements: Replacement[] = [];
  let position = 0;
  for (const piece of pieces) {
    const previous = replacements.at(-1);
    // One character reference can give two characters, and then both have its span.
    if (previous?.start === piece.start && previous.end === piece.end) {
      replacements.splice(-1, 1, { ...previous, text: previous.text + piece.text });
      continue;
    }
    const start = Math.max(piece.start, position);
    const end = Math.max(piece.end, start);
    if (start > position) replacements.push({ start: position, end: start, text: "" });
    if (piece.text !== source.text.slice(start, end)) {
      replacements.push({ start, end, text: piece.text });
    }
    position = end;
  }
  replacements.push({ start: position, end: source.text.length, text: "" });
  return joinLines(rewrite(source, replacements));
}

import { decodeHTMLStrict } from "entities/decode";
import type { Prose } from "../prose";
import { htmlVisitor, visitTag } from "./html";
import { assemble, copy, lineBreak, paragraphBreak, type Piece, spanOf } from "./pieces";

const TIMING = /^\s*[\d:.,]+\s*-->/;
/** Tags, the overrides that SRT borrows from ASS, and character references. */
const MARKUP = /<\/?[A-Za-z\d][^<>]*>|\{\\[^{}]*\}|&#?\w{1,30};/g;
/** A dash or a voice tag starts the words of another speaker. */
const NEW_SPEAKER = /^(?:[-－‐]\s*|(?=<v[ .]))/;
/** Broadcasters end a cue with an arrow when its sentence goes on. */
const GOES_ON = /[→➡]\s*$/;

/** Reads SRT and WebVTT, in both of which a cue's text lies between its times and a blank line. */
export function readSubtitles(source: Prose): Prose {
  const lines = cueLines(source.text);
  // Most subtitles have no stops, and then the end of a line is the best sign of a sentence's end.
  const isPunctuated = lines.filter(({ text }) => /[。．｡]/.test(text)).length >= lines.length / 4;
  return assemble(
    source,
    lines.flatMap((line) => readLine(source.text, line, isPunctuated)),
  );
}

function cueLines(source: string): Piece[] {
  const lines: Piece[] = [];
  let inCue = false;
  for (const match of source.matchAll(/^.*$/gm)) {
    const [text] = match;
    if (TIMING.test(text)) {
      // With no blank line before it, the cue's number was taken for text.
      if (inCue && /^\d+\s*$/.test(lines.at(-1)?.text ?? "")) lines.pop();
      inCue = true;
    } else if (text.trim() === "") inCue = false;
    else if (inCue) lines.push({ ...spanOf(match), text });
  }
  return lines;
}

function readLine(source: string, line: Piece, isPunctuated: boolean): Piece[] {
  const dash = NEW_SPEAKER.exec(line.text)?.[0];
  const arrow = GOES_ON.exec(line.text)?.[0];
  const start = line.start + (dash?.length ?? 0);
  const end = line.end - (arrow?.length ?? 0);

  const pieces = dash === undefined ? [] : [paragraphBreak(line.start)];
  const visitor = htmlVisitor(source, pieces);
  let position = start;
  for (const { 0: markup, index } of source.slice(start, end).matchAll(MARKUP)) {
    visitor.text(copy(source, position, start + index));
    position = start + index + markup.length;
    const piece = copy(source, start + index, position);
    if (markup.startsWith("<")) visitTag(visitor, piece);
    if (markup.startsWith("&")) visitor.text({ ...piece, text: decodeHTMLStrict(markup) });
  }
  visitor.text(copy(source, position, end));
  if (arrow !== undefined) return pieces;
  return [...pieces, isPunctuated ? copy(source, end, end + 1) : lineBreak(end)];
}

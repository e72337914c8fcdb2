import type { Prose } from "../prose";
import { assemble, lineBreak, type Piece } from "./pieces";
import { japaneseSide, type Segment } from "./segments";

/** A line of a string. Comments and obsolete entries start with #, and so do not match. */
const STRING_LINE = /^([ \t]*(?:(msg\w+)(?:\[\d+\])?[ \t]*)?")(.*)"[ \t]*$/gm;
const LANGUAGE = /^"Language: *([\w-]+)/m;
const TEXT_OR_ESCAPE = /[^\\]+|\\(.)/g;

export function readPo(source: Prose): Prose {
  const targetLanguage = LANGUAGE.exec(source.text)?.[1];
  const entries: Segment[][] = [];
  let pieces: Piece[] = [];
  for (const match of source.text.matchAll(STRING_LINE)) {
    const [, opening = "", keyword, text = ""] = match;
    if (keyword !== undefined) pieces = [];
    if (keyword === "msgid") entries.push([]);
    // The entry with an empty msgid is the file's header.
    const isHeader = keyword === "msgstr" && entries.at(-1)?.[0]?.pieces.length === 0;
    if (keyword === "msgid" || (keyword === "msgstr" && !isHeader)) {
      entries.at(-1)?.push({ pieces, language: keyword === "msgstr" ? targetLanguage : undefined });
    }
    for (const piece of unescape(text, match.index + opening.length)) pieces.push(piece);
  }
  return assemble(source, entries.flatMap(japaneseSide));
}

function* unescape(string: string, offset: number): Generator<Piece> {
  for (const { 0: text, 1: escaped, index } of string.matchAll(TEXT_OR_ESCAPE)) {
    const start = offset + index;
    const end = start + text.length;
    if (escaped === "n") yield lineBreak(start);
    else yield { start, end, text: escaped?.replace(/[abfrtv]/, " ") ?? text };
  }
}

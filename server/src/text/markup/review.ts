import type { Prose } from "../prose";
import { names } from "./names";
import { formula, noun } from "./nouns";
import { assemble, copy, lineBreak, paragraphBreak, type Piece, spanOf } from "./pieces";

const CODE_BLOCKS = names(`
  list listnum emlist emlistnum source cmd texequation graph embed raw comment image indepimage
  numberlessimage imgtable`);
const CODE = names("code tt tti ttb");
const REFERENCES = names("list img table eq chap chapref title hd sec secref column w wb");
const WITHOUT_PROSE = names("fn endnote hidx comment raw embed icon bib balloon");

const HEADING = /^=+(?:\[[^\]]*\])?(?:\{[^}]*\})?(?:\s+|$)/;
const ITEM = /^(?:\s+(?:\*+|\d+\.)|\s*:)\s+/;
const FOOTNOTE = /^\/\/(?:footnote|endnote)\[[^\]]*\]\[/;
/** An inline command that is not closed runs to the end of its line. */
const INLINE = /@<(\w{1,20})>(?:\{((?:\\.|[^\\}]){0,5000})\}?|\$([^$]*)\$?|\|([^|]*)\|?)|\t+/g;

export function readReview(source: Prose): Prose {
  return assemble(source, readLines(source.text));
}

function* readLines(source: string): Generator<Piece> {
  let isCode = false;
  for (const match of source.matchAll(/^.*$/gm)) {
    const [line] = match;
    const { start, end } = spanOf(match);
    if (isCode) {
      isCode = !line.startsWith("//}");
      continue;
    }
    if (line.startsWith("#@")) continue;

    const marker = (HEADING.exec(line) ?? ITEM.exec(line) ?? FOOTNOTE.exec(line))?.[0];
    if (marker !== undefined) {
      yield paragraphBreak(start);
      const isFootnote = marker.startsWith("//") && line.slice(marker.length).endsWith("]");
      yield* readInline(source, start + marker.length, isFootnote ? end - 1 : end);
      // An item may go on in the next line; a heading or a term may not.
      yield /^\s+[*\d]/.test(marker) ? copy(source, end, end + 1) : paragraphBreak(end);
    } else if (line.startsWith("//") || /^(?:\s*|[-=]{12,})$/.test(line)) {
      isCode = CODE_BLOCKS.has(/^\/\/(\w+)/.exec(line)?.[1] ?? "") && line.trimEnd().endsWith("{");
      yield paragraphBreak(start);
    } else {
      yield* readInline(source, start, end);
      // Tabs part the cells of a table's row.
      yield /\S\t/.test(line) ? paragraphBreak(end) : copy(source, end, end + 1);
    }
  }
}

function* readInline(source: string, start: number, end: number): Generator<Piece> {
  let position = start;
  for (const match of source.slice(start, end).matchAll(INLINE)) {
    const [whole, name, braced, dollared, barred] = match;
    const from = start + match.index;
    yield copy(source, position, from);
    position = from + whole.length;
    const command = copy(source, from, position);
    yield name === undefined
      ? paragraphBreak(from)
      : readCommand(source, command, name, braced ?? dollared ?? barred ?? "");
  }
  yield copy(source, position, end);
}

function readCommand(source: string, command: Piece, name: string, argument: string): Piece {
  const text = argument.replace(/\\([\\}])/g, "$1");
  if (name === "br") return lineBreak(command.start);
  if (name === "m") return formula(source, command, text);
  if (CODE.has(name) || REFERENCES.has(name)) return noun(source, command, text);
  if (WITHOUT_PROSE.has(name)) return { ...command, text: "" };
  if (name === "ruby" || name === "kw") return { ...command, text: text.replace(/,.*/, "") };

  const skipped = name === "href" ? /^[^,]*,\s*/.exec(argument)?.[0].length : 0;
  if (skipped === undefined) return noun(source, command, text);
  const start = command.start + `@<${name}>{`.length;
  const words = copy(source, start + skipped, start + argument.length);
  return { ...words, text: words.text.replace(/\\([\\}])/g, "$1") };
}

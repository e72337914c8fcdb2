import type { Prose } from "../prose";
import { names } from "./names";
import { noun } from "./nouns";
import { assemble, lineBreak, paragraphBreak, type Piece, textOf } from "./pieces";
import { type Tag, type TagVisitor, walkTags } from "./tags";

const READINGS = names("rt rp rtc");
const HIDDEN = names("script style template pre textarea svg annotation select");
const CODE = names("code kbd samp var tt math");
const BLOCKS = names(`
  address article aside blockquote body button caption center dd details dialog div dl dt fieldset
  figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hr legend li main nav ol p pre section
  summary table td th title tr ul`);

export function readHtml(source: Prose): Prose {
  const pieces: Piece[] = [];
  walkTags(source.text, "html", htmlVisitor(source.text, pieces));
  return assemble(source, pieces);
}

/** Adds the prose of HTML to `pieces`. Markdown and WebVTT hand it their inline tags too. */
export function htmlVisitor(source: string, pieces: Piece[]): TagVisitor {
  let hidden: { readonly name: string; depth: number } | undefined;
  /** Ruby or code, which becomes one piece so that no hint stands inside it. */
  let group: { readonly tag: Tag; readonly firstPiece: number } | undefined;

  function closeGroup({ name, end }: Tag): void {
    if (group?.tag.name !== name) return;
    const inner = pieces.splice(group.firstPiece);
    const span = { start: group.tag.start, end: Math.max(end, inner.at(-1)?.end ?? end) };
    const text = textOf(inner);
    pieces.push(CODE.has(name) ? noun(source, span, text) : { ...span, text: text.trim() });
    group = undefined;
  }

  /** The end tag of a reading may be left out. */
  function endReading(): void {
    if (hidden && READINGS.has(hidden.name)) hidden = undefined;
  }

  return {
    open(tag) {
      const { name, start } = tag;
      if (name === "rb") endReading();
      if (hidden) {
        if (name === hidden.name) hidden.depth++;
        return;
      }
      if (BLOCKS.has(name)) pieces.push(paragraphBreak(start));
      if (name === "br") pieces.push(lineBreak(start));
      if (HIDDEN.has(name) || READINGS.has(name)) hidden = { name, depth: 1 };
      if (name === "ruby" || CODE.has(name)) group ??= { tag, firstPiece: pieces.length };
    },
    close(tag) {
      if (tag.name === "ruby") endReading();
      if (tag.name === hidden?.name && --hidden.depth === 0) hidden = undefined;
      if (hidden) return;
      closeGroup(tag);
      if (BLOCKS.has(tag.name)) pieces.push(paragraphBreak(tag.start));
    },
    text(piece) {
      const isLayout = group?.tag.name === "ruby" && piece.text.trim() === "";
      if (!hidden && !isLayout) pieces.push(piece);
    },
  };
}

/** Hands a visitor one tag, for formats whose own parser finds the tags. */
export function visitTag(visitor: TagVisitor, { start, end, text }: Piece): void {
  const name = /^<\/?([\w-]*)/.exec(text)?.[1] ?? "";
  if (!text.startsWith("</")) visitor.open({ name, start, end });
  if (text.startsWith("</") || text.endsWith("/>")) visitor.close({ name, start, end });
}

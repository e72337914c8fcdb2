import type { Span } from "./span";

/** Two of these side by side are always two graphemes. */
const SELF_CONTAINED = /[\n -~―‘-”…※\u3000-〜ぁ-ゖァ-ー一-鿿！-～]/;
/** How far to look, as `Intl.Segmenter` takes time in proportion to all the text it is given. */
const REACH = 256;

const segmenter = new Intl.Segmenter("ja", { granularity: "grapheme" });

/** The grapheme that an offset falls inside; an empty span if it falls between two. */
export function graphemeAround(text: string, offset: number): Span {
  const between = { start: offset, end: offset };
  if (offset <= 0 || offset >= text.length || isPlainBoundary(text, offset)) return between;

  let from = offset - 1;
  while (from > Math.max(0, offset - REACH) && !isPlainBoundary(text, from)) from--;
  const found = segmenter.segment(text.slice(from, offset + REACH)).containing(offset - from);
  if (!found || from + found.index === offset) return between;
  return { start: from + found.index, end: from + found.index + found.segment.length };
}

export function widenToGraphemes(text: string, { start, end }: Span): Span {
  return { start: graphemeAround(text, start).start, end: graphemeAround(text, end).end };
}

function isPlainBoundary(text: string, offset: number): boolean {
  const [before, after] = [text.charAt(offset - 1), text.charAt(offset)];
  return after === "\r" || (SELF_CONTAINED.test(before) && SELF_CONTAINED.test(after));
}

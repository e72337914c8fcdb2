import type { Format } from "../text/formats";

const MAX_OPENING_LENGTH = 500;

const TAG = String.raw`<(?:a|b|i|u|em|strong|span|mark|ruby|rb|g|pc)(?:\s[^<>]*)?(?<!/)>`;
/** `**` opens before a letter when the line has an even number of them before it. */
const STRONG = String.raw`(?<=(?:^|\n)(?:[^*\n]*\*\*[^*\n]*\*\*)*[^*\n]*)\*\*(?=\p{L}$)`;
const MARKDOWN = String.raw`${TAG}|(?<![\\!\]])\[|${STRONG}`;

/** What opens a link, ruby or emphasis. */
const OPENINGS: Readonly<Partial<Record<Format, string>>> = {
  markdown: MARKDOWN,
  mdx: MARKDOWN,
  html: TAG,
  srt: TAG,
  vtt: TAG,
  xliff: TAG,
  latex: String.raw`\\(?:ruby|kenten|emph|underline|text(?:bf|it|gt)|href\{[^{}]*\})(?:\[\w*\])?\{`,
  review: String.raw`@<(?:ruby|kw|bou|ami|strong|em|[biu])>\{`,
};

/** Moves an offset out of the inline markup that opens just before it, so that none takes in more. */
export function outsideInlineMarkup(source: string, offset: number, format: Format): number {
  const opening = OPENINGS[format];
  if (opening === undefined) return offset;
  const lead = source.slice(Math.max(0, offset - MAX_OPENING_LENGTH), offset + 1);
  const run = new RegExp(`(?:${opening})+(?=[^]$)`, "u").exec(lead);
  return offset - (run?.[0].length ?? 0);
}

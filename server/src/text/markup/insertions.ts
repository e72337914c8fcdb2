import { partitionPoint } from "../../support/arrays";
import type { Format } from "../formats";
import type { Replacement } from "../prose";
import type { Span } from "../span";
import { escapeText } from "./escape";
import { spanOf } from "./pieces";
import { withSegmentedTwins } from "./xliff-units";

/** Plain text that goes with a span of the source's prose. */
export interface Remark extends Span {
  readonly text: string;
}

/** How far to look for the markup around an offset. */
const REACH = 500;

/** Markup that opens at the end of a text, and what would close it. */
type Opener = readonly [pattern: RegExp, closerOf: (match: RegExpExecArray) => string];

const TAG: Opener = [/<([a-z][\w:-]*)(?:\s[^<>]*)?(?<!\/)>$/i, ([, name = ""]) => `</${name}>`];
const MARKDOWN: readonly Opener[] = [TAG, [/\[$/, () => "]"], [/(?:\*+|~~)$/, ([marks]) => marks]];
const OPENERS: Partial<Record<Format, readonly Opener[]>> = {
  markdown: MARKDOWN,
  mdx: MARKDOWN,
  html: [TAG],
  xliff: [TAG],
  latex: [[/\\[a-z]+\{$/i, () => "}"]],
  review: [[/@<\w+>\{$/, () => "}"]],
};

const CDATA = /<!\[CDATA\[[^]*?(?:\]\]>|$)/g;

/** Without a bar, ruby belongs to all the letters of one script before it. */
const UNMARKED_RUBY = /^[^\p{sc=Hiragana}\p{P}\p{S}\s]+《/u;
const JOINS_RUBY = /[^\p{sc=Hiragana}\p{P}\p{S}\s]$/u;

/** The edits, in order, that put each text before its span and leave the markup as it was. */
export function insertionsFor(
  source: string,
  format: Format,
  remarks: readonly Remark[],
): Replacement[] {
  const isXliff = format === "xliff";
  const isInCdata = isXliff ? cdataTestFor(source) : undefined;
  const insertions = (isXliff ? withSegmentedTwins(source, remarks) : remarks).map((remark) => {
    const start = placeBefore(source, format, remark);
    const needsBar =
      JOINS_RUBY.test(remark.text) && UNMARKED_RUBY.test(source.slice(start, remark.end));
    const text = escapeText(remark.text, format) + (needsBar ? "｜" : "");
    // A character reference means nothing in a CDATA section.
    const leavesCdata = /[&\]]/.test(text) && isInCdata?.(start);
    return { start, end: start, text: leavesCdata ? `]]>${text}<![CDATA[` : text };
  });
  return insertions.sort((a, b) => a.start - b.start);
}

/** Whether an offset lies inside one of a file's CDATA sections. */
function cdataTestFor(source: string): (offset: number) => boolean {
  const sections = Array.from(source.matchAll(CDATA), spanOf);
  return (offset) => {
    const section = sections[partitionPoint(sections, ({ end }) => end <= offset)];
    return section !== undefined && section.start < offset;
  };
}

/** Steps out of a link or an emphasis that takes in only the span's first words. */
function placeBefore(source: string, format: Format, span: Span): number {
  const { start, end } = span;
  const before = source.slice(Math.max(0, start - REACH), start);
  const inside = source.slice(start, end);
  const isMarkdown = OPENERS[format] === MARKDOWN;
  const label = isMarkdown && openLabel(before, source.slice(start, start + REACH));
  if (label) return placeBefore(source, format, { start: start - label.length, end });

  for (const [pattern, closerOf] of OPENERS[format] ?? []) {
    const match = pattern.exec(before);
    if (!match || !inside.includes(closerOf(match))) continue;
    // After a letter, Markdown takes no **「 for the start of an emphasis.
    if (/^[*~]/.test(match[0]) && /^[\p{P}\p{S}]/u.test(inside)) continue;
    return placeBefore(source, format, { start: start - match[0].length, end });
  }
  return start;
}

/** The start of a Markdown link whose text is also its label, and so must stay as it is. */
function openLabel(before: string, after: string): string | undefined {
  const endsAsLabel = /^[^[\]\n]*\](?!\(|\[[^\]])/.test(after);
  return endsAsLabel ? /(?<!\\)\[[^[\]\n]*$/.exec(before)?.[0] : undefined;
}

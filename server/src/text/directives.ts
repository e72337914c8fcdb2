import type { Format } from "./formats";

/** A comment that switches checks off or on from where it stands. */
export interface Directive {
  readonly offset: number;
  readonly enables: boolean;
  /** None stands for all. */
  readonly names: readonly string[];
}

/** The names end at `--`, or at anything else that no name holds. The rest is the writer's reason. */
const DIRECTIVE = String.raw`\s*shugo-(?<verb>disable|enable)(?!\w|-\w)(?<names>[A-Za-z, \t]*)`;
const FENCED_CODE = String.raw`^[ \t>]*(?<fence>\x60{3,}|~{3,})[^\x60\n]*$[^]*?(?:^[ \t>]*\k<fence>|(?![^]))`;
const INLINE_CODE = String.raw`\x60[^\x60\n]+\x60`;
const MARKDOWN_CODE = `${FENCED_CODE}|${INLINE_CODE}`;

/** `code` is where a comment is only shown, as in a manual. */
function commentsOpenedBy(opening: string, code?: string): RegExp {
  const comment = `(?:${opening})${DIRECTIVE}`;
  return new RegExp(code === undefined ? comment : `${code}|${comment}`, "gm");
}

/** Plain text borrows the notes of Aozora Bunko, and SRT the overrides that players pass over. */
const COMMENTS: Readonly<Record<Format, RegExp>> = {
  plain: commentsOpenedBy("［＃"),
  markdown: commentsOpenedBy("<!--", MARKDOWN_CODE),
  mdx: commentsOpenedBy(String.raw`\{\s*/\*`, MARKDOWN_CODE),
  html: commentsOpenedBy("<!--"),
  latex: commentsOpenedBy(
    "%",
    String.raw`\\begin\{(?<block>verbatim|lstlisting|minted)\}[^]*?(?:\\end\{\k<block>\}|(?![^]))|\\[\\%]`,
  ),
  review: commentsOpenedBy("^#@#"),
  srt: commentsOpenedBy(String.raw`\{\\`),
  vtt: commentsOpenedBy("^NOTE"),
  xliff: commentsOpenedBy("<!--"),
  po: commentsOpenedBy(String.raw`^#\.?`),
};

/** Each `shugo-disable` and `shugo-enable` that opens a comment of the format, in order. */
export function directivesIn(source: string, format: Format): Directive[] {
  if (!source.includes("shugo-")) return [];
  return Array.from(source.matchAll(COMMENTS[format])).flatMap(({ index, groups = {} }) => {
    const { verb, names = "" } = groups;
    if (verb === undefined) return [];
    return { offset: index, enables: verb === "enable", names: names.match(/\w+/g) ?? [] };
  });
}

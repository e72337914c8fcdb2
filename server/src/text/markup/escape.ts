import type { Format } from "../formats";

type Escape = (text: string) => string;

const REFERENCES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const LATEX_WORDS: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
};

/** For the content of an element, in HTML or XML. */
function escapeXml(text: string): string {
  return text.replace(/[&<>]/g, (mark) => REFERENCES[mark] ?? mark);
}

/** For where a format has no escape. */
function toFullWidth(mark: string): string {
  return String.fromCharCode(mark.charCodeAt(0) + 0xfee0);
}

/** What starts a list or a heading matters only at the start of a line, where the text may stand. */
function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>&|~${}]|^[#+=!(:-]|(?<=^\d+)[.)]|!$/g, "\\$&");
}

const ESCAPES: Readonly<Record<Format, Escape>> = {
  plain: (text) => text,
  markdown: escapeMarkdown,
  mdx: escapeMarkdown,
  html: escapeXml,
  // After \\ or \item, a bracket would open an option.
  latex: (text) =>
    text.replace(/[\\^~#$%&_{}]|^\[|\]/g, (mark) =>
      "[]".includes(mark) ? `{${mark}}` : (LATEX_WORDS[mark] ?? `\\${mark}`),
    ),
  // Inside an inline command or a caption, a closing mark would end it.
  review: (text) => text.replace(/@(?=<)|[\\{}[\]$|]|^[=/#*:]/g, toFullWidth),
  srt: (text) => text.replace(/[<>{}]/g, toFullWidth),
  vtt: escapeXml,
  xliff: escapeXml,
  // A translation must have the same directives, such as %s and {name}, as its original.
  po: (text) => text.replace(/["\\]/g, "\\$&").replace(/[%{}]/g, toFullWidth),
};

/** Text as it must be written among a document's prose, to read as itself and on one line. */
export function escapeText(text: string, format: Format): string {
  return ESCAPES[format](text.replace(/[\p{Cc}\u2028\u2029]+/gu, " "));
}

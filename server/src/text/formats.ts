import { removeAozoraMatter } from "./aozora";
import { normalizeCharacters, normalizeLineEnds } from "./characters";
import { widenToGraphemes } from "./graphemes";
import { checkDocumentLength } from "./limits";
import { type Prose, verbatim } from "./prose";
import { normalizePunctuation } from "./punctuation";
import { removeRuby } from "./ruby";
import { unwrap } from "./wraps";

/** Plain text includes the ruby and notes of Aozora Bunko and of web novels. */
export const FORMATS = [
  "plain",
  "markdown",
  "mdx",
  "html",
  "latex",
  "review",
  "srt",
  "vtt",
  "xliff",
  "po",
] as const;

export type Format = (typeof FORMATS)[number];

interface Names {
  readonly extensions: readonly string[];
  /** As VS Code and its popular extensions call the language. */
  readonly languageIds: readonly string[];
}

const NAMES: Readonly<Record<Format, Names>> = {
  plain: { extensions: ["txt", "text"], languageIds: ["plaintext", "novel"] },
  markdown: {
    extensions: ["md", "markdown", "mdown", "mkd", "qmd", "rmd"],
    languageIds: ["markdown", "quarto", "rmd"],
  },
  mdx: { extensions: ["mdx"], languageIds: ["mdx"] },
  html: { extensions: ["html", "htm", "xhtml"], languageIds: ["html"] },
  latex: { extensions: ["tex", "ltx"], languageIds: ["latex", "tex"] },
  review: { extensions: ["re"], languageIds: ["review"] },
  srt: { extensions: ["srt"], languageIds: ["srt", "subtitles"] },
  vtt: { extensions: ["vtt"], languageIds: ["vtt", "webvtt"] },
  xliff: { extensions: ["xlf", "xliff", "sdlxliff", "mqxliff", "mxliff"], languageIds: ["xliff"] },
  po: { extensions: ["po", "pot"], languageIds: ["po", "gettext"] },
};

/** The VS Code languages to analyse by default. Of `xml`, only XLIFF files yield any prose. */
export const LANGUAGE_IDS: readonly string[] = [
  ...FORMATS.flatMap((format) => NAMES[format].languageIds),
  "xml",
];

export const EXTENSIONS: readonly string[] = FORMATS.flatMap((format) => NAMES[format].extensions);

/** The format that a file's extension names; plain when it names none. */
export function formatOfPath(path: string): Format {
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
  return FORMATS.find((format) => NAMES[format].extensions.includes(extension)) ?? "plain";
}

/** The format of an editor's document. Editors call what they do not know plain text. */
export function formatOfDocument(languageId: string, uri: string): Format {
  if (languageId === "xml") return "xliff";
  const byPath = formatOfPath(uri.replace(/[?#].*/s, ""));
  const byLanguage = FORMATS.find((format) => NAMES[format].languageIds.includes(languageId));
  const isRefined =
    (byLanguage === "markdown" && byPath === "mdx") || (byLanguage === "srt" && byPath === "vtt");
  return byLanguage === undefined || byLanguage === "plain" || isRefined ? byPath : byLanguage;
}

/** Takes the markup out of text whose lines end in LF, and leaves one paragraph a line. */
type Reader = (source: Prose) => Prose;

function readPlain(source: Prose): Prose {
  return unwrap(removeAozoraMatter(source));
}

/** A parser is loaded only when its format is met. */
const READERS: Readonly<Record<Format, () => Promise<Reader>>> = {
  plain: () => Promise.resolve(readPlain),
  markdown: async () => (await import("./markup/markdown")).readMarkdown,
  mdx: async () => (await import("./markup/markdown")).readMdx,
  html: async () => (await import("./markup/html")).readHtml,
  latex: async () => (await import("./markup/latex")).readLatex,
  review: async () => (await import("./markup/review")).readReview,
  srt: async () => (await import("./markup/subtitles")).readSubtitles,
  vtt: async () => (await import("./markup/subtitles")).readSubtitles,
  xliff: async () => (await import("./markup/xliff")).readXliff,
  po: async () => (await import("./markup/po")).readPo,
};

/**
 * A document's prose: no markup, one spelling of each character, and one paragraph a line. Its
 * spans map to whole graphemes of the source. Rejects with an `InputError` past a limit.
 */
export async function readProse(source: string, format: Format): Promise<Prose> {
  const prose = normalizePunctuation(normalizeCharacters(await removeMarkup(source, format)));
  return { text: prose.text, toSource: (span) => widenToGraphemes(source, prose.toSource(span)) };
}

/** No markup, ruby or hard wraps, but each character as its writer spelt it. */
export async function removeMarkup(source: string, format: Format): Promise<Prose> {
  checkDocumentLength(source.length);
  const read = await READERS[format]();
  return removeRuby(read(normalizeLineEnds(verbatim(source))));
}

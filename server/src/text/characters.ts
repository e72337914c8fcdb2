import { type Prose, replaceAll } from "./prose";

const LINE_END = /\r\n?|[\v\f\x85\u2028\u2029]|^\ufeff/g;

// eslint-disable-next-line no-control-regex -- It starts with one.
const TERMINAL_COLOUR = /\x1b\[[\d;:]{0,40}[mK]/g;

/** Controls, soft hyphens, zero-width and direction marks, variation selectors, lone surrogates. */
const INVISIBLE =
  // eslint-disable-next-line no-control-regex, no-misleading-character-class -- Each is meant alone.
  /[\0-\x08\x0b-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff\u{e0000}-\u{e01ef}\ud800-\udfff]+/gu;

/**
 * Full-width ASCII but for ． and ～, no-break spaces, radicals, compatibility ideographs, and
 * half-width katakana with its voicing mark.
 */
const VARIANT = /[！-－／-｝\xa0\u202f\u2e80-\u2fd5\uf900-\ufaff]|[｡-ﾝ][ﾞﾟ]?/g;

/** Radicals that PDFs give for everyday kanji, and that NFKC leaves or maps to an old form. */
const KANJI_OF_RADICAL: Readonly<Record<string, string>> = {
  "\u2ea0": "民",
  "\u2ec4": "西",
  "\u2ed1": "長",
  "\u2ed8": "青",
  "\u2edd": "食",
  "\u2ee4": "鬼",
  "\u2ee8": "麦",
  "\u2ee9": "黄",
  "\u2eeb": "斉",
  "\u2eed": "歯",
  "\u2eef": "竜",
  "\u2ef2": "亀",
  "\u2f3e": "戸",
  "\u2fca": "黒",
};

const DECOMPOSED = /[A-Za-zぁ-ヾ][\u0300-\u036f\u3099\u309a]/g;

/** Ends every line in LF and drops a BOM, so that no reader need know of either. */
export function normalizeLineEnds(prose: Prose): Prose {
  return replaceAll(prose, LINE_END, ([text]) => (text === "\ufeff" ? "" : "\n"));
}

/**
 * Gives each character one spelling, so that all the ways of typing a text read alike. A blanket
 * NFKC would also change … and ㈱.
 */
export function normalizeCharacters(prose: Prose): Prose {
  const visible = replaceAll(
    replaceAll(prose, TERMINAL_COLOUR, () => ""),
    INVISIBLE,
    () => "",
  );
  const unified = replaceAll(
    visible,
    VARIANT,
    ([text]) => KANJI_OF_RADICAL[text] ?? text.normalize("NFKC"),
  );
  return replaceAll(unified, DECOMPOSED, ([text]) => text.normalize("NFC"));
}

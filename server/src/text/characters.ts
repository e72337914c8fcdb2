import { type Prose, replaceAll } from "./prose";

const JAPANESE = String.raw`\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}ー`;

/** Full-width ASCII but for ～, Kangxi radicals, and half-width katakana with its voicing mark. */
const OTHER_WIDTH = /[！-｝\u2f00-\u2fd5]|[｡-ﾝ][ﾞﾟ]?/g;
const DECOMPOSED = /.[\u3099\u309a]/gu;
const PAUSE = new RegExp(`(?<=[${JAPANESE}」』])[,.](?!\\.)|,(?=[${JAPANESE}])`, "gu");
const EXCLAMATION = /[!?](?![!-~])|(?<![!-~])[!?]+/g;

/**
 * Gives each character one spelling, so that all the ways of typing a text read alike. A blanket
 * NFKC would also change … and ㈱.
 */
export function normalizeCharacters(prose: Prose): Prose {
  const narrowed = replaceAll(prose, OTHER_WIDTH, ([text]) => text.normalize("NFKC"));
  const composed = replaceAll(narrowed, DECOMPOSED, ([text]) => text.normalize("NFC"));
  const paused = replaceAll(composed, PAUSE, ([mark]) => (mark === "," ? "、" : "。"));
  return replaceAll(paused, EXCLAMATION, ([marks]) =>
    marks.replaceAll("!", "！").replaceAll("?", "？"),
  );
}

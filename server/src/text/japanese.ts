/** The letters of Japanese, as the inside of a character class for a pattern with the `u` flag. */
export const JAPANESE = String.raw`\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}ー`;

const KANA = /[ぁ-ゖァ-ヺｦ-ｯｱ-ﾝ]/;
const SAMPLE_LENGTH = 10_000;
const MIN_LOST_CHARACTERS = 4;
const MIN_LOST_SHARE = 0.25;

/** Whether a text has kana. Kanji alone could be Chinese. */
export function hasJapanese(text: string): boolean {
  return KANA.test(text);
}

/** Whether a text was read in the wrong encoding: much of what is not ASCII became U+FFFD. */
export function looksMisdecoded(text: string): boolean {
  const first = text.search(/[^\0-\x7f]/);
  if (first < 0) return false;
  const sample = text.slice(first, first + SAMPLE_LENGTH).replace(/[\0-\x7f]+/g, "");
  const lost = sample.length - sample.replaceAll("\ufffd", "").length;
  return lost >= MIN_LOST_CHARACTERS && lost >= sample.length * MIN_LOST_SHARE;
}

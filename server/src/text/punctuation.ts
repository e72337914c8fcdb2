import { JAPANESE } from "./japanese";
import { type Prose, replaceAll } from "./prose";

const KANJI_DIGIT = "[〇一二三四五六七八九十]";
const ABBREVIATION = String.raw`\b(?:[A-Z]|Mrs?|Ms|Dr|St|No|[Vv]ol|[Vv]er|vs|etc|Inc|Co|Ltd)`;

// Each pattern starts with its mark and only then looks behind, which is many times quicker.
const COMMA = new RegExp(`,(?:(?<=[${JAPANESE}」』].) ?| ?(?=[${JAPANESE}「『]))`, "gu");
/** Not a dot of `...`, `設定.json` or `三．一四`. */
const PERIOD_AFTER_JAPANESE = new RegExp(
  `(?:．|\\.(?![a-z]|NET))(?<=[${JAPANESE}」』]\\)?.)(?![.．]|(?<=${KANJI_DIGIT}.)${KANJI_DIGIT}) ?`,
  "gu",
);
/** As in `使うのはPython. 次に`, where a Japanese sentence ends in a Latin word or a number. */
const PERIOD_AFTER_LATIN = new RegExp(
  `[.．](?<=[ぁ-ん、] ?[\\w.．]{0,30}\\w.|[${JAPANESE}] ?\\([^()]{1,30}\\).)(?<!${ABBREVIATION}.)` +
    `(?:$| ?(?![のはがをにでとも])(?=[${JAPANESE}]))`,
  "gmu",
);
/** Not a mark inside a URL, or that of `!==` or `![alt]`. */
export const EXCLAMATION = /[!?](?:(?<![!-~].)[!?]*(?![!?=[])|[!?]{0,9}(?![!-~]))/g;

/** Spells the marks that punctuate Japanese as 、。！？, and those inside Latin text as ASCII. */
export function normalizePunctuation(prose: Prose): Prose {
  let result = replaceAll(prose, COMMA, () => "、");
  result = replaceAll(result, PERIOD_AFTER_JAPANESE, () => "。");
  result = replaceAll(result, PERIOD_AFTER_LATIN, () => "。");
  result = replaceAll(result, /．/g, () => ".");
  return replaceAll(result, EXCLAMATION, ([marks]) =>
    marks.replaceAll("!", "！").replaceAll("?", "？"),
  );
}

import type { Morpheme } from "../syntax/types";

/** JUMAN's part of speech and subdivision, with their numbers, for IPADIC's. The longest key wins. */
const TAGS: Readonly<Record<string, string>> = {
  記号: "特殊 1 記号 5",
  "記号 句点": "特殊 1 句点 1",
  "記号 読点": "特殊 1 読点 2",
  "記号 括弧開": "特殊 1 括弧始 3",
  "記号 括弧閉": "特殊 1 括弧終 4",
  "記号 空白": "特殊 1 空白 6",
  動詞: "動詞 2 * 0",
  "動詞 非自立": "接尾辞 14 動詞性接尾辞 7",
  "動詞 接尾": "接尾辞 14 動詞性接尾辞 7",
  形容詞: "形容詞 3 * 0",
  助動詞: "助動詞 5 * 0",
  名詞: "名詞 6 普通名詞 1",
  "名詞 サ変接続": "名詞 6 サ変名詞 2",
  "名詞 固有名詞": "名詞 6 固有名詞 3",
  "名詞 数": "名詞 6 数詞 7",
  "名詞 非自立": "名詞 6 形式名詞 8",
  "名詞 形容動詞語幹": "形容詞 3 * 0",
  "名詞 接尾": "接尾辞 14 名詞性名詞接尾辞 2",
  副詞: "副詞 8 * 0",
  助詞: "助詞 9 格助詞 1",
  "助詞 係助詞": "助詞 9 副助詞 2",
  "助詞 副助詞": "助詞 9 副助詞 2",
  "助詞 接続助詞": "助詞 9 接続助詞 3",
  "助詞 連体化": "助詞 9 接続助詞 3",
  "助詞 終助詞": "助詞 9 終助詞 4",
  接続詞: "接続詞 10 * 0",
  連体詞: "連体詞 11 * 0",
  感動詞: "感動詞 12 * 0",
  接頭詞: "接頭辞 13 名詞接頭辞 1",
};
const COPULA = "判定詞 4 * 0";
const UNKNOWN = "未定義語 15 その他 1";

export type Word = Pick<Morpheme, "start" | "end" | "surface" | "lemma" | "pos" | "detail">;

/** A word's line in a KNP file. It has no conjugation, and its surface stands for its reading. */
export function jumanLine({ surface, lemma, pos, detail }: Word): string {
  const isCopula = pos === "助動詞" && ["だ", "です"].includes(lemma);
  const tag = isCopula ? COPULA : (TAGS[`${pos} ${detail}`] ?? TAGS[pos] ?? UNKNOWN);
  const spellings = [surface, surface, lemma].map((text) => text.replace(/[^\S　]/g, "␣"));
  return `${spellings.join(" ")} ${tag} * 0 * 0 NIL`;
}

export function isContentWord({ pos }: Word): boolean {
  return !["助詞", "助動詞", "記号"].includes(pos);
}

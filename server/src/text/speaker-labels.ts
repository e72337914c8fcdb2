import { endsClosed, endsInFinalForm } from "./endings";

/** What opens a line of an interview, a chat, a script or minutes, if the lines around it agree. */
export interface SpeakerLabel {
  /** Which way of writing it. One transcript keeps to one. */
  readonly notation: Notation;
  /** Empty for the dash before an interviewer's words. */
  readonly name: string;
  /** With its marks, and the spaces around it. */
  readonly length: number;
}

const NAME = String.raw`\p{L}[\p{L}\p{N}・]{0,15}`;
const FULL_NAME = `${NAME}(?:[ \u3000]${NAME})?`;
const NOTATIONS = {
  colon: String.raw`(?<colon>${FULL_NAME}) ?[:：](?!//)`,
  parentheses: String.raw`[(（](?<parentheses>${NAME})[)）]`,
  brackets: `【(?<brackets>${FULL_NAME})】`,
  // Not the narration of 彼は「行く」.
  quotation: `(?<quotation>${NAME})(?<![^ぁ-ん][はがもをにでと]|[てで])(?=「.*」$)`,
  circle: `[○◯](?<circle>${NAME})[\u3000 :：]`,
  // Not the pause of ええ　行きます.
  space: `(?![ぁ-んー]+\u3000)(?<space>${NAME})\u3000`,
  dash: "(?<dash>)[―—─]{2,3}",
};
type Notation = keyof typeof NOTATIONS;

const LABEL = new RegExp(String.raw`^\s*(?:${Object.values(NOTATIONS).join("|")})\s*(?=\S)`, "u");
const NUMBERED = /^([QAＱＡ])\p{N}+$/u;
/** Forms, manuals and reviews head their lines in the same ways, and subtitles describe sounds so. */
const CAPTIONS = String.raw`
  注 注意 警告 例 補足 参考 備考 メモ ヒント ポイント エラー 確認 情報 原因 理由 症状 対策 対処法? 結果 結論 正 誤
  日時 場所 議題 出席者? 件名 対談 座談会 メリット デメリット 長所 短所 [良悪](?:い|かった)[点例]
  第.+ (?:[図表例注問]|手順|ステップ|Step).?\p{N}+ [一二三四五六七八九十]+
  笑 笑い声? 泣き声 ため息 拍手 沈黙 .+の音 .+[^ぁ-ん]で .+ながら`;
const CAPTION = new RegExp(`^(?:${CAPTIONS.trim().split(/\s+/).join("|")})$`, "u");

export function speakerLabelOf(line: string): SpeakerLabel | undefined {
  const match = LABEL.exec(line);
  if (!match) return undefined;
  for (const notation of Object.keys(NOTATIONS) as Notation[]) {
    const name = match.groups?.[notation];
    if (name !== undefined && !CAPTION.test(name))
      return { notation, name: name.replace(NUMBERED, "$1"), length: match[0].length };
  }
  return undefined;
}

/** Whether a line break comes before another speaker's words, and so is no wrap. */
export function partsSpeakers(above: string, below: string): boolean {
  const notation = speakerLabelOf(below)?.notation;
  if (notation === undefined) return false;
  if (endsClosed(above.trimEnd())) return true;
  if (notation === "space") return false;
  return endsInFinalForm(above.trimEnd()) || speakerLabelOf(above)?.notation === notation;
}

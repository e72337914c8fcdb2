import { endsClosed } from "./endings";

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
const NOTATIONS = {
  colon: String.raw`(?<colon>${NAME}) ?[:：](?!//)`,
  parentheses: String.raw`[(（](?<parentheses>${NAME})[)）]`,
  brackets: `【(?<brackets>${NAME})】`,
  // Not the narration of 彼は「行く」.
  quotation: `(?<quotation>${NAME})(?<![^ぁ-ん][はがもをにでと]|[てで])(?=「.*」$)`,
  circle: `[○◯](?<circle>${NAME})[\u3000 :：]`,
  // Not the pause of ええ　行きます.
  space: `(?![ぁ-んー]+\u3000)(?<space>${NAME})\u3000`,
  dash: "(?<dash>)[―—─]{2,3}",
};
type Notation = keyof typeof NOTATIONS;

const LABEL = new RegExp(String.raw`^\s*(?:${Object.values(NOTATIONS).join("|")})\s*(?=\S)`, "u");
/** Forms and manuals head their lines in the same ways. */
const CAPTION = new RegExp(
  `^(?:注|注意|警告|例|補足|参考|備考|メモ|ヒント|ポイント|原因|理由|症状|対策|対処法?|結果|結論|日時|場所|議題|出席者?|件名|対談|座談会|` +
    `メリット|デメリット|長所|短所|[良悪]い(?:点|例)|良かった点|正|誤|笑|第.+|[図表例注問].?\\p{N}+|[一二三四五六七八九十]+)$`,
  "u",
);

export function speakerLabelOf(line: string): SpeakerLabel | undefined {
  const match = LABEL.exec(line);
  if (!match) return undefined;
  for (const notation of Object.keys(NOTATIONS) as Notation[]) {
    const name = match.groups?.[notation];
    if (name !== undefined && !CAPTION.test(name))
      return { notation, name, length: match[0].length };
  }
  return undefined;
}

/** Whether a line break comes before another speaker's words, and so is no wrap. */
export function partsSpeakers(above: string, below: string): boolean {
  const notation = speakerLabelOf(below)?.notation;
  if (notation === undefined) return false;
  if (endsClosed(above.trimEnd())) return true;
  return notation !== "space" && speakerLabelOf(above)?.notation === notation;
}

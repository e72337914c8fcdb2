import { expect, it } from "vitest";
import { type Format, readProse } from "./formats";
import { splitWithTurns } from "./transcripts";

async function turnsOf(source: string, format: Format = "plain") {
  const { sentences } = splitWithTurns(await readProse(source, format));
  return sentences.map(({ text, parties }) =>
    parties ? `${parties.author ?? "?"}>${parties.reader ?? "?"}${text}` : text,
  );
}

const LINES = [
  ["田中", "届きましたか。"],
  ["森", "はい。今朝、受け取りました。"],
  ["田中", "よかった。"],
] as const;
const TURNS = [
  "田中>森「届きましたか。」",
  "森>田中「はい。今朝、受け取りました。」",
  "田中>森「よかった。」",
];
const written = (notation: string) =>
  LINES.map(([name, words]) => notation.replace("N", name).replace("W", words));

it.each(["N：W", "N: W", "（N）W", "【N】W", "N「W」", "N：「W」", "N\u3000W", "○N\u3000W"])(
  "reads %j as speech with its speaker and listener",
  async (notation) => {
    expect(await turnsOf(written(notation).join("\r\n"))).toEqual(TURNS);
  },
);

it("keeps turns apart where markup would join their lines", async () => {
  expect(await turnsOf(written("**N**：W").join("\n"), "markdown")).toEqual(TURNS);
  const cues = written("（N）W").map(
    (line, i) => `${i}\n00:00:0${i},000 --> 00:00:0${i},900\n${line}\n`,
  );
  expect(await turnsOf(cues.join("\n"), "srt")).toEqual(TURNS);
  expect(await turnsOf("母：今どこ？\n兄：駅で\n母：早くしてね。", "markdown")).toEqual([
    "母>兄「今どこ？」",
    "兄>母「駅で」",
    "母>兄「早くしてね。」",
  ]);
});

it("leaves the interviewer unnamed, and headings and narration as they are", async () => {
  const source =
    "日時：三月一日\n――なぜですか。\n森：好きだからです。\n森は笑った。\n――いつから？\n森：去年です。";
  expect(await turnsOf(source)).toEqual([
    "日時:三月一日",
    "?>森「なぜですか。」",
    "森>?「好きだからです。」",
    "森は笑った。",
    "?>森「いつから？」",
    "森>?「去年です。」",
  ]);
});

it("reads full names, numbered questions, and a turn that is wrapped", async () => {
  expect(await turnsOf("佐藤 花子：来る？\n森：行くよ\n佐藤 花子：よかった")).toContain(
    "森>佐藤 花子「行くよ」",
  );
  expect(await turnsOf("Q1：届きますか。\nA1：届きます。\nQ2：いつですか。")).toContain(
    "?>?「届きます。」",
  );
  const wrapped = "田中：どこへ？\n森：京都です。写真\nを撮ったよ\n田中：いいですね。";
  expect(await turnsOf(wrapped, "markdown")).toContain("田中>森「いいですね。」");
});

it("takes no sound or manner for a speaker", async () => {
  const turns = await turnsOf(
    "（母）来る？\n（ため息）さあ\n（兄）行くよ\n（小声で）嫌だな\n（母）よかった",
  );
  expect(turns.filter((turn) => turn.includes(">"))).toEqual([
    "母>兄「来る？」",
    "兄>母「行くよ」",
    "母>兄「よかった」",
  ]);
});

it("names no listener when a third voice is near", async () => {
  expect(await turnsOf("母：来る？\n兄：行くよ\n妹：私も\n母：待ってるね")).toEqual([
    "母>?「来る？」",
    "兄>?「行くよ」",
    "妹>?「私も」",
    "母>?「待ってるね」",
  ]);
});

it.each([
  ["a glossary", "入力：文字列を渡します。\n出力：数を返します。\n入力：配列も渡せます。"],
  ["troubleshooting", "症状：動きませんか？\n対処：再起動してください。\n症状：遅いですか？"],
  ["steps", "Mac: 開いてください。\nLinux: 消してください。\nMac: 閉じてください。"],
  ["a review's headings", "【音質】いいですね。\n【総評】満足です。\n【音質】軽いですね。"],
  ["thoughts around a notice", "――なぜだ？\n【運休】本日は走りません。\n――どうするか。"],
  ["narration", "兄は「来るか」\n妹は「行くよ」\n兄は「早くな」"],
  ["a character's thoughts", "――なぜだ？\n――分からないよ。\n――どうするか。"],
  [
    "subtitles with spaces for commas",
    "先生\u3000来ますか\n明日\u3000行くよ\n先生\u3000本当ですか\n約束\u3000するよ",
  ],
])("does not take %s for a transcript", async (_, source) => {
  const { sentences } = splitWithTurns(await readProse(source, "plain"));
  expect(sentences.filter(({ parties }) => parties)).toEqual([]);
});

it("maps a turn's words back to the source", async () => {
  const source = written("N：W").join("\n");
  const { prose } = splitWithTurns(await readProse(source, "plain"));
  const start = prose.text.indexOf("受け取りました");
  const span = prose.toSource({ start, end: start + 7 });
  expect(source.slice(span.start, span.end)).toBe("受け取りました");
});

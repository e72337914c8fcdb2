import { expect, it } from "vitest";
import { narrationOf } from "./narration";

const NARRATORS = [{ name: "学生" }, { name: "先生", heading: "第2部 手紙" }];

function narratorsAround(line: string): unknown[] {
  const source = `私は来た。\r\n${line}\r\n私は書く。`;
  const narratorAt = narrationOf(source, NARRATORS);
  return [
    narratorAt(0, { quoted: false }),
    narratorAt(source.lastIndexOf("私"), { quoted: false }),
  ];
}

it.each([
  "　第２部　手紙",
  "［＃２字下げ］第２部　手紙《てがみ》［＃「第２部　手紙」は大見出し］",
  "## 第2部 手紙",
  "## 第2部 手紙 {#letter}",
  '<h2 id="a">第2部 手紙</h2>',
  String.raw`\chapter*{第2部 手紙}\label{letter}`,
  "=={letter} 第2部 手紙",
  "■第２部　手紙",
  "【第２部　手紙】",
])("changes the narrator at %j", (heading) => {
  expect(narratorsAround(heading)).toEqual(["学生", "先生"]);
});

it.each(["第2部 手紙を読んだ。", "第12部 手紙"])("does not at %j", (line) => {
  expect(narratorsAround(line)).toEqual(["学生", "学生"]);
});

it("takes a heading of marks alone for itself, not for any blank line", () => {
  const source = "私。\n　\n私。\n***\n私。";
  const narratorAt = narrationOf(source, [{ name: "先生", heading: "***" }]);
  expect([narratorAt(6, { quoted: false }), narratorAt(source.length, { quoted: false })]).toEqual([
    undefined,
    "先生",
  ]);
});

it.each([
  ["「私は行く」と兄は言った。", undefined],
  ["「私は\n行く」と兄は言った。", undefined],
  ["「私は「行く」と書きました。\n　それだけです。", "学生"],
])("gives the 私 of %j to %s", (source, narrator) => {
  expect(narrationOf(source, NARRATORS)(1, { quoted: true })).toBe(narrator);
});

it("gives no narrator to a transcript's turn", () => {
  const narratorAt = narrationOf("**森**：行きます。", NARRATORS);
  expect(narratorAt(6, { quoted: true, inTranscript: true })).toBeUndefined();
});

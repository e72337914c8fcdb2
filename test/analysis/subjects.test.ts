import { expect, it } from "vitest";
import { buildDiscourse } from "../../server/src/subjects/discourse";
import { subjectOf } from "../../server/src/subjects/subject-label";
import { freshAnalyzer, model, remark } from "./model.fixture";

it.each([
  ["in the same sentence", "母は台所で湯を⟦母が⟧沸かして、お茶をいれた。"],
  ["in an earlier sentence", "凪咲は窓を開けた。外を⟦凪咲が⟧見た。"],
  ["the author", "昨日は家でゆっくり本を⟦筆者が⟧読みました。"],
  ["the reader", "設定画面で保存ボタンを⟦読者が⟧押してください。"],
  ["the listener", "「早くこっちへ⟦聞き手が⟧来なさい」"],
  ["the speaker", "「早く家に⟦話し手が⟧帰りたい」"],
  ["stated", "雨が降った。道が濡れている。"],
  ["absent", "ありがとう。"],
])("shows what a reader would where the subject is %s", async (_, marked) => {
  expect(await remark(marked)).toBe(marked);
});

it.each([
  ["past a quotation", "母は「もう遅い。寝なさい。」と言って、電気を消した。", "言って", "母"],
  ["of a verbal noun", "当社は今月、アプリを更新した。新機能を追加。", "追加", "当社"],
  ["with a rare kanji", "𠮷田さんは窓を開けた。外を見た。", "見た", "𠮷田さん"],
])("names the subject %s", async (_, text, predicate, label) => {
  const { resolutions } = await freshAnalyzer().analyze(text, "plain");
  const found = resolutions.find(({ predicate: p }) => text.slice(p.start, p.end) === predicate);
  expect(found?.subject).toMatchObject({ kind: "text", label });
});

it("leaves alone a line with no Japanese in it", async () => {
  const text = `姉は本を買った。\nThis is a pen. See the manual\n${"x".repeat(40)}`;
  expect((await freshAnalyzer().analyze(text, "plain")).resolutions).toEqual([]);
});

it.each([
  ["アレクサンドル・ミハイロヴィチ・ペトロフ", "ミハイロヴィチ・ペトロフ"],
  ["x".repeat(60), `${"x".repeat(15)}…`],
])("shortens the label of %s", (name, label) => {
  const text = `${name}は窓を開けた。`;
  const sentences = [{ text, startsQuoted: false, phrases: model.parse(text) }];
  const subject = subjectOf(sentences, buildDiscourse(sentences), 0);
  expect(subject).toMatchObject({ label, end: name.length });
});

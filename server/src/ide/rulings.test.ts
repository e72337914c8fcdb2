import { expect, it } from "vitest";
import type { Decision } from "../annotations/decision";
import { decided, mention, omitted, spanOf } from "../annotations/texts.fixture";
import { mergeDecisions } from "../project/decided";
import { type Ruling, rulingHint, rulingHover } from "./rulings";

const TEXT = "太郎《たろう》は花子に会った。出かけた。";
const [MET, LEFT] = [spanOf(TEXT, "会った"), spanOf(TEXT, "出かけた")];

function by(annotator: string, decision: Decision): Ruling {
  return { ...decision, annotator, contextChanged: false };
}

it("draws joint and alternative subjects, without ruby", () => {
  const members = [mention(TEXT, "太郎《たろう》"), mention(TEXT, "花子")];
  const decision = omitted(LEFT, { kind: "joint", members }, { kind: "author" });
  expect(rulingHint(TEXT, decision)).toBe("【太郎と花子／筆者が】");
});

it("calls the author the speaker within a quotation", () => {
  const text = "「『猫』を読んだ」と書いた。";
  const hintOn = (word: string) =>
    rulingHint(text, omitted(spanOf(text, word), { kind: "author" }));
  expect([hintOn("読んだ"), hintOn("書いた")]).toEqual(["【話し手が】", "【筆者が】"]);
});

it("draws nothing unless a subject may be omitted", () => {
  const verdicts = ["stated", "subjectless", "unsure"] as const;
  const hints = verdicts.map((verdict) => rulingHint(TEXT, decided(LEFT, verdict)));
  expect(hints).toEqual([undefined, undefined, "【？】"]);
});

it("says who decided, and keeps a note from acting as markup", () => {
  const ruling = by("aoi", { ...decided(LEFT, "stated"), note: "<img src=x>\n# [a](b)" });
  expect(rulingHover(TEXT, ruling, "ja")).toBe(
    "**主語は明示されている** · aoi の判定（モデルの提案なし）\n\nメモ: \\<img src=x\\> # \\[a\\](b)",
  );
});

it("lets the first annotator's decision win", () => {
  const own = [by("aoi", decided(LEFT, "unsure"))];
  const gold = [MET, LEFT].map((predicate) => by("gold", decided(predicate, "stated")));
  expect(mergeDecisions([own, gold])).toEqual([gold[0], own[0]]);
});

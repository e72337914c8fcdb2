import { describe, expect, it } from "vitest";
import { EXOPHORS } from "../subjects/candidates";
import { marked } from "./analysis.fixture";
import { type HintSettings, hintsIn, isShown } from "./hints";
import { resolutionWith } from "./resolution.fixture";

type Mode = HintSettings["hints"]["mode"];

function settingsFor(mode: Mode): HintSettings {
  return { minConfidence: 0.6, hints: { mode, someone: true, something: true } };
}

function drawn(text: string, mode: Mode, span = { start: 0, end: Infinity }): string {
  const { source, analysis } = marked(text);
  return hintsIn(analysis, span, source, settingsFor(mode)).reduceRight(
    (result, { offset, parts }) =>
      result.slice(0, offset) + parts.map((part) => part.text).join("") + result.slice(offset),
    source,
  );
}

describe("the modes", () => {
  const TEXT = "〈王〉は⟦!王:立って⟧、〈兵〉を⟦王:呼んだ⟧。⟦兵:走ってきた⟧。⟦王/兵:笑った⟧。";

  it.each([
    ["all", "王は立って、兵を(王が)呼んだ。(兵が)走ってきた。(王が? / 兵が?)笑った。"],
    ["nonObvious", "王は立って、兵を呼んだ。(兵が)走ってきた。(王が? / 兵が?)笑った。"],
    ["ambiguous", "王は立って、兵を呼んだ。走ってきた。(王が? / 兵が?)笑った。"],
  ] as const)("%s draws %s", (mode, expected) => {
    expect(drawn(TEXT, mode)).toBe(expected);
  });

  it.each([
    ["keeps the first of a run", "⟦author:着いた⟧。⟦author:寝た⟧。", "(筆者が)着いた。寝た。"],
    [
      "leaves out a return to the sentence's own topic",
      "〈姉〉は、〈雨〉が⟦!雨:降ったので⟧⟦姉:帰った⟧。",
      "姉は、雨が降ったので帰った。",
    ],
    [
      "keeps a return to an earlier subject",
      "〈姉〉は⟦!姉:来た⟧。〈兄〉は⟦!兄:寝た⟧。⟦姉:帰った⟧。",
      "姉は来た。兄は寝た。(姉が)帰った。",
    ],
    [
      "keeps each new speaker",
      "「⟦author:行く⟧。⟦author:急ぐ⟧。」「⟦author:待つ⟧。」",
      "「(話し手が)行く。急ぐ。」「(話し手が)待つ。」",
    ],
    [
      "keeps a subject that was named long before",
      `〈姉〉は⟦!姉:来た⟧。${"…".repeat(200)}。⟦姉:帰った⟧。`,
      `姉は来た。${"…".repeat(200)}。(姉が)帰った。`,
    ],
  ])("nonObvious %s", (_, text, expected) => {
    expect(drawn(text, "nonObvious")).toBe(expected);
  });
});

describe("hintsIn", () => {
  it.each([
    ["〈王〉は⟦王:笑って⟧、⟦王:立った⟧。", "王は笑って、(王が)立った。"],
    ["〈王〉も、⟦王:笑った⟧。", "王も、笑った。"],
    ["〈王〉と〈兵〉。〈兵〉は⟦王:捕らえた⟧。", "王と兵。兵は(王が)捕らえた。"],
    ["〈王〉を⟦王:演じた⟧。", "王を(王が)演じた。"],
    ["〈王〉だ。⟦王:倒れ⟧⟦王:伏した⟧。", "王だ。(王が)倒れ伏した。"],
    ["〈王〉だ。⟦王:倒れて⟧⟦王:泣いた⟧。", "王だ。(王が)倒れて(王が)泣いた。"],
    ["〈王〉だ。⟦王:倒れ⟧⟦author:泣いた⟧。", "王だ。(王が)倒れ(筆者が)泣いた。"],
  ])("does not repeat the subject of the word just before, in %s", (text, expected) => {
    expect(drawn(text, "all")).toBe(expected);
  });

  it("links each reading to its own mention", () => {
    const { source, analysis } = marked("〈王〉と〈兵〉。⟦王/兵:笑った⟧。⟦author:見た⟧。");
    const hints = hintsIn(analysis, { start: 0, end: 99 }, source, settingsFor("all"));
    const starts = hints.map(({ parts }) => parts.map(({ antecedent }) => antecedent?.start));
    expect(starts).toEqual([[0, 2], [undefined]]);
  });

  it("names the subjects outside the text, in narration and in a quotation", () => {
    const text = EXOPHORS.map((kind) => `⟦${kind}:見る⟧。`).join("");
    expect(drawn(`${text}「${text}」`, "all").replaceAll("見る。", "")).toBe(
      "(筆者が)(読者が)(誰かが)(何かが)「(話し手が)(聞き手が)(誰かが)(何かが)」",
    );
  });

  it("gives a hint to just one of two adjoining spans", () => {
    expect(drawn("今⟦author:見る⟧。", "all", { start: 0, end: 1 })).toBe("今見る。");
    expect(drawn("今⟦author:見る⟧。", "all", { start: 1, end: 2 })).toBe("今(筆者が)見る。");
  });
});

describe("isShown", () => {
  const settings: HintSettings = {
    minConfidence: 0.6,
    hints: { mode: "all", someone: false, something: true },
  };

  it("needs the least confidence", () => {
    expect(isShown(resolutionWith({ confidence: 0.6 }), settings)).toBe(true);
    expect(isShown(resolutionWith({ confidence: 0.59 }), settings)).toBe(false);
  });

  it("hides just the kinds that are turned off", () => {
    const shown = EXOPHORS.filter((kind) =>
      isShown(resolutionWith({ subject: { kind } }), settings),
    );
    expect(shown).toEqual(["author", "reader", "something"]);
  });
});

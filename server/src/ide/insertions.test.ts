import { describe, expect, it } from "vitest";
import { at } from "../support/arrays";
import type { Format } from "../text/formats";
import { marked } from "./analysis.fixture";
import { outsideInlineMarkup } from "./inline-markup";
import { insertionsFor } from "./insertions";

/** For the last predicate. */
function offered(text: string, format: Format = "plain"): string {
  const { source, analysis } = marked(text);
  const { resolutions, mentions } = analysis;
  return insertionsFor(at(resolutions, resolutions.length - 1), { source, format, mentions })
    .map((insertion) => insertion.source)
    .join(" ");
}

describe("the words to write", () => {
  it.each([
    ["〈姉〉だ。⟦姉:来た⟧。", "姉は 姉が"],
    ["〈王〉と〈兵〉だ。⟦王/兵:来た⟧。", "王は 王が 兵は 兵が"],
    ["〈彼=王〉だ。⟦彼:来た⟧。", "王は 王が 彼は 彼が"],
    ["〈私=先生〉だ。⟦私:来た⟧。", "私は 私が"],
    ["〈僕〉だ。⟦author:来た⟧。", "僕は 僕が"],
    ["「〈俺〉だ。」⟦author:来た⟧。", "私は 私が 筆者は 筆者が"],
    ["〈僕〉だ。「〈俺〉だ。」「⟦author:来た⟧。」", "私は 私が"],
    ["「〈おまえ〉か。⟦reader:来たな⟧。」", "おまえは おまえが"],
    ["⟦reader:押します⟧。", "あなたは あなたが 読者は 読者が"],
    ["⟦someone:来た⟧。", "誰かが"],
    ["〈姉〉は立って、⟦姉:来た⟧。", ""],
  ])("in %s are %j", (text, expected) => {
    expect(offered(text)).toBe(expected);
  });

  it.each([
    ["xliff", "R&D", "R&amp;D"],
    ["po", 'A"B', 'A\\"B'],
    ["latex", "R&D", "R\\&D"],
    ["markdown", "a*b", "a\\*b"],
  ] as const)("are escaped in %s", (format, name, escaped) => {
    expect(offered(`〈${name}〉だ。⟦${name}:来た⟧。`, format)).toBe(`${escaped}は ${escaped}が`);
  });
});

it.each([
  ["markdown", "駅で▼[◆切符][]を"],
  ["markdown", "**▼[◆切符](a)**を"],
  ["markdown", "駅で▼**◆切符**を"],
  ["markdown", "**今日、**▼◆切符を"],
  ["markdown", "- ▼◆切符を"],
  ["html", '<p>▼<a href="a"><ruby>◆切符<rt>きっぷ</rt></ruby></a>を'],
  ["html", "<b>今日、</b>▼◆切符を"],
  ["xliff", '<source><x id="1"/>▼<g id="2">◆切符</g>を'],
  ["latex", String.raw`\footnote{▼\ruby{◆切符}{きっぷ}を`],
  ["review", "▼@<ruby>{◆切符, きっぷ}を"],
  ["plain", "[▼◆切符]を"],
] as const)("in %s, a subject for ◆ goes at ▼: %s", (format, text) => {
  const source = text.replace(/[▼◆]/g, "");
  expect(outsideInlineMarkup(source, text.indexOf("◆") - 1, format)).toBe(text.indexOf("▼"));
});

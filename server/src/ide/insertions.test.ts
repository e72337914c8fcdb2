import { describe, expect, it } from "vitest";
import { NO_CONFIG } from "../project/configs";
import { at } from "../support/arrays";
import type { Format } from "../text/formats";
import { marked } from "./analysis.fixture";
import { waysToWriteIn } from "./insertions";

/** For the last predicate. */
function offered(text: string, format: Format = "plain"): string {
  const { source, analysis } = marked(text);
  const { resolutions, mentions } = analysis;
  const manuscript = { source, format, mentions, words: NO_CONFIG.fill.words };
  return waysToWriteIn(at(resolutions, resolutions.length - 1), manuscript)
    .flatMap(({ edits }) => edits.map(({ text }) => text))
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

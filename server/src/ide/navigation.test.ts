import { describe, expect, it } from "vitest";
import { NO_ANALYSIS } from "../subjects/analysis";
import { marked } from "./analysis.fixture";
import { definitionAt, predicatesOf, targetAt } from "./navigation";
import { resolutionWith } from "./resolution.fixture";

function predicatesAt(text: string, word: string): string[] | undefined {
  const { source, analysis } = marked(text);
  const target = targetAt(analysis, source.indexOf(word));
  const spans = target && predicatesOf(target, analysis, source);
  return spans?.map(({ start, end }) => source.slice(start, end));
}

describe("the predicates of a subject", () => {
  const TEXT = "〈王〉は⟦!王:立った⟧。〈兵〉が⟦!兵:来た⟧。〈彼=王〉は⟦!彼:笑って⟧、⟦彼:去った⟧。";

  it.each(["王", "彼", "去った"])("are found from %s, stated or omitted", (word) => {
    expect(predicatesAt(TEXT, word)).toEqual(["立った", "笑って", "去った"]);
  });

  it("do not mix one speaker's 私 with another's", () => {
    const text = "「〈私〉は⟦!私:行く⟧。⟦author:急ぐ⟧。」「⟦author:待つ⟧。」⟦author:聞いた⟧。";
    expect(predicatesAt(text, "私")).toEqual(["行く", "急ぐ"]);
  });

  it("do not take everyone for one", () => {
    expect(predicatesAt("⟦someone:言う⟧。⟦someone:聞く⟧。", "言う")).toEqual(["言う"]);
  });
});

describe("definitionAt", () => {
  // In 書くことは楽しい。続く。 the antecedent of 続く begins with the predicate 書く.
  const thing = { kind: "text", start: 0, end: 4, label: "書くこと" } as const;
  const resolutions = [
    resolutionWith({ predicate: { start: 0, end: 2 }, subject: { kind: "author" } }),
    resolutionWith({ predicate: { start: 9, end: 11 }, subject: thing }),
  ];

  it.each([
    ["a predicate", 10, thing],
    ["a link's start, though it is in a predicate", 0, thing],
    ["the rest of an antecedent", 3, thing],
    ["a predicate whose subject is outside the text", 1, undefined],
    ["any other word", 6, undefined],
  ])("answers at %s", (_, offset, expected) => {
    expect(definitionAt({ ...NO_ANALYSIS, resolutions }, offset)).toEqual(expected);
  });
});

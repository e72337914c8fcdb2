import { expect, it } from "vitest";
import { marked } from "./analysis.fixture";
import { entitiesOf } from "./entities";

const CAST = [{ name: "王", aliases: [], english: "the King", pronoun: "he" }];

function listed(text: string): unknown[] {
  return entitiesOf(marked(text).analysis, { language: "en", cast: CAST }).map((entity) => {
    const { name, aliases, kind, gloss, clauses } = entity;
    return [name, aliases, kind, gloss, clauses.length];
  });
}

it("groups by coreference and the cast, the busiest first and unnamed speakers last", () => {
  const text =
    "「⟦author:行く⟧。⟦author:急ぐ⟧。」〈兵〉が⟦!兵:来た⟧。〈僕〉は⟦!僕:見た⟧。⟦author:隠れた⟧。" +
    "〈王〉は⟦!王:立った⟧。〈彼=王〉は⟦!彼:笑って⟧、⟦彼:去った⟧。";
  expect(listed(text)).toEqual([
    ["王", ["彼"], "cast", "the King, he", 3],
    ["僕", [], "outside", "the author: I/we", 2],
    ["兵", [], "text", undefined, 1],
    ["話し手", [], "outside", "the speaker: I/we", 2],
  ]);
});

it("leaves out words that stand for no one", () => {
  const words = ["書くこと", "それ", "来たの", "誰"];
  const text = words.map((word) => `〈${word}〉が⟦!${word}:ある⟧。`).join("");
  expect(listed(`${text}⟦someone:言う⟧。`)).toEqual([]);
});

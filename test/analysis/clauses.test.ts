import { expect, it } from "vitest";
import { freshAnalyzer, model } from "./model.fixture";

async function predicationOf(text: string, word: string) {
  const { resolutions, statements } = await freshAnalyzer().analyze(text, "plain");
  const start = text.lastIndexOf(word);
  return [...resolutions, ...statements].find(({ predicate }) => predicate.start === start);
}

it.each([
  ["姉は来た。切符を買って、⟦奥の席に座った⟧。", "座った", "main"],
  ["姉は来た。そして、⟦切符を買って⟧、座った。", "買って", "adverbial"],
  ["姉は来た。⟦駅で買った⟧切符をなくした。", "買った", "embedded"],
  ["姉は立った。「⟦もう家に帰ります」と⟧言った。", "帰ります", "main"],
  ["姉は立った。⟦「もう家に帰ります」と言った⟧。", "言った", "main"],
  ["姉は言った。「⟦『雪国』を読みました⟧」", "読みました", "main"],
  ["兄：何を？\n森：⟦「雪国」を読みました⟧。\n兄：そうか。", "読みました", "main"],
  ["兄：どう？\n森：⟦「また読みたい」と思いました⟧。\n兄：そうか。", "思いました", "main"],
])("finds the clause in %s", async (marked, word, role) => {
  const text = marked.replace(/[⟦⟧]/g, "");
  const clause = { start: marked.indexOf("⟦"), end: marked.indexOf("⟧") - 1 };
  expect(await predicationOf(text, word)).toMatchObject({ clause, role });
});

it("gives a stated subject with its place", async () => {
  expect(await predicationOf("駅で姉が切符を買った。", "買った")).toMatchObject({
    subject: { start: 2, end: 3, label: "姉" },
    sentence: { start: 0, end: 11 },
  });
});

const wordsOf = (text: string, names?: string[]) =>
  model.parse(text, names).flatMap(({ morphemes }) => morphemes.map(({ surface }) => surface));

it("takes a listed name for one word", () => {
  const text = "きのう、はるとはゆめかと駅へ行った。";
  expect(wordsOf(text)).not.toContain("ゆめか");
  expect(wordsOf(text, ["はると", "ゆめか"]).join(" ")).toBe(
    "きのう 、 はると は ゆめか と 駅 へ 行っ た 。",
  );
});

it("leaves a word whole that only contains a name", () => {
  expect(wordsOf("王国は栄えた。", ["王"])).toContain("王国");
});

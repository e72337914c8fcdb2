import { describe, expect, it } from "vitest";
import { parseKnp } from "./knp";
import { SAMPLE_KNP } from "./knp.fixture";

describe("parseKnp", () => {
  const { text, sentences, trees } = parseKnp("sample", SAMPLE_KNP);

  it("puts parentheses back, and ends the line of an unfinished sentence", () => {
    expect(text).toBe("姉（𠮷子）は本を買った。彼女に話す\n");
    expect(sentences).toEqual([
      { start: 0, end: 13 },
      { start: 13, end: 18 },
    ]);
  });

  it("gives each bunsetsu its span and head", () => {
    const bunsetsu = trees.map((tree) =>
      tree.bunsetsu.map(({ start, end, head }) => `${text.slice(start, end)} ${head}`),
    );
    expect(bunsetsu).toEqual([
      ["姉（𠮷子）は 2", "本を 2", "買った。 -1"],
      ["𠮷子 -1"],
      ["彼女に 1", "話す -1"],
    ]);
  });

  it("reads relations to phrases and to exophors", () => {
    expect(trees[2]?.bunsetsu[1]?.phrases[0]?.relations).toEqual([
      { type: "ガ", target: "著者" },
      { type: "ニ", target: "彼女", address: { tree: "s-3", phrase: 0 } },
    ]);
  });
});

import { describe, expect, it } from "vitest";
import { loadTokenizer } from "./tokenizer";

const tokenize = await loadTokenizer("node_modules/kuromoji/dict");

describe("the tokenizer", () => {
  it("gives UTF-16 offsets, and skips white space", () => {
    expect(tokenize("😀😀 猫が見た")).toMatchObject([
      { start: 0, end: 2, pos: "記号" },
      { start: 2, end: 4, pos: "記号" },
      { start: 5, end: 6, surface: "猫" },
      { surface: "が" },
      { surface: "見", lemma: "見る", form: "連用形" },
      { surface: "た", end: 9 },
    ]);
  });

  it("takes ASCII punctuation for symbols", () => {
    expect(tokenize("f(x)").map(({ pos }) => pos)).toEqual(["名詞", "記号", "名詞", "記号"]);
  });

  it("takes a kanji beyond the basic plane for a noun", () => {
    expect(tokenize("𩸽を焼く")[0]).toMatchObject({ surface: "𩸽", pos: "名詞", known: false });
  });

  it("fails when the dictionary is missing", async () => {
    await expect(loadTokenizer("no-such-folder")).rejects.toThrow();
  });
});

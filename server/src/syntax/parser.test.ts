import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { at } from "../support/arrays";
import { createParser } from "./parser";
import { loadTokenizer } from "./tokenizer";
import { ROOT } from "./types";

const tokenizer = await loadTokenizer("node_modules/kuromoji/dict");
const parse = createParser(tokenizer, readFileSync("models/parser.bin"));

function phrasesOf(sentence: string): string[] {
  return parse(sentence).map(({ start, end }) => sentence.slice(start, end));
}

/** Each phrase as `dependent→head`, or alone if it is a root. */
function arcsOf(sentence: string): string[] {
  const texts = phrasesOf(sentence);
  return parse(sentence).map(({ head }, index) =>
    head === ROOT ? at(texts, index) : `${at(texts, index)}→${at(texts, head)}`,
  );
}

describe("the parser", () => {
  it("finds bunsetsu and their heads", () => {
    expect(arcsOf("姉は駅で赤い切符を買った。")).toEqual([
      "姉は→買った。",
      "駅で→買った。",
      "赤い→切符を",
      "切符を→買った。",
      "買った。",
    ]);
  });

  it("keeps a quotation's sentences apart, and lets a topic reach past them", () => {
    expect(arcsOf("母は「もう遅い。寝なさい。」と言って、電気を消した。")).toEqual([
      "母は→消した。",
      "「もう→遅い。",
      "遅い。",
      "寝なさい。」と→言って、",
      "言って、→消した。",
      "電気を→消した。",
      "消した。",
    ]);
  });

  it.each([
    ["「行くぞ。早くしろ」", "「行くぞ。"],
    ["「すごい！でも高い」", "「すごい！"],
    ["「本当?知らなかった」", "「本当?"],
    ["母は「もう遅い。」そう言った。", "母は→言った。"],
    ["「なぜ？」が口癖だ。", "「なぜ？」が→口癖だ。"],
    ["「閉じない括弧を読む。", "括弧を→読む。"],
  ])("reads %s with %s", (sentence, arc) => {
    expect(arcsOf(sentence)).toContain(arc);
  });

  it.each([
    ["ミルドレッドリアは笑った。", "ミルドレッドリアは"],
    ["𠮷田さんは笑った。", "𠮷田さんは"],
    ["東雲（しののめ）は町の名だ。", "東雲（しののめ）は"],
    ["私はまた海へ行った。", "私は"],
    ["「ごめんなさい」太郎は謝った。", "太郎は"],
    ["彼は――いや、私は黙った。", "彼は――"],
    ["値を返します（詳しくは後で述べます）。", "返します"],
  ])("finds in %s the phrase %s", (sentence, phrase) => {
    expect(phrasesOf(sentence)).toContain(phrase);
  });

  it("is blind to the width of ASCII", () => {
    const shapeOf = (text: string) => parse(text).map(({ start, end, head }) => [start, end, head]);
    expect(shapeOf("ＡＰＩ（ｖ２）は１２件のＪＳＯＮを返す。")).toEqual(
      shapeOf("API(v2)は12件のJSONを返す。"),
    );
  });

  it("gives any text a projective forest that covers it and splits no character", () => {
    const pieces = "猫 は を と 見た 走り 、 。 ！ ? 「 」 （ ） … a 1 𠮷 😀 \0 \ud800".split(" ");
    const sentences = fc.string({ unit: fc.constantFrom(...pieces, " ", "\n"), size: "medium" });
    fc.assert(
      fc.property(sentences, (sentence) => {
        const phrases = parse(sentence);
        const words = phrases.flatMap(({ morphemes }) => morphemes);
        expect(words.flatMap(({ surface }) => surface.match(/\S/gu) ?? [])).toEqual(
          sentence.match(/\S/gu) ?? [],
        );
        phrases.forEach(({ head }, index) => {
          if (head === ROOT) return;
          expect(head).toBeGreaterThan(index);
          const inner = phrases.slice(index + 1, head).map((phrase) => phrase.head);
          expect(Math.max(ROOT, ...inner)).toBeLessThanOrEqual(head);
        });
      }),
      { numRuns: 500 },
    );
  });

  it("refuses weights of the wrong size", () => {
    expect(() => createParser(tokenizer, new Uint8Array(3))).toThrow(/3 bytes/);
  });
});

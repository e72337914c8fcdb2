import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { AnchoredText } from "./anchors";

/** Reads a text in which ⟦ and ⟧ mark a span. */
function unmark(marked: string) {
  const [start, end] = [marked.indexOf("⟦"), marked.indexOf("⟧") - 1];
  const text = new AnchoredText(marked.replace(/[⟦⟧]/g, ""));
  return { text, span: { start, end } };
}

function expectToFollow(before: string, after: string) {
  const [old, edited] = [unmark(before), unmark(after)];
  expect(edited.text.locate(old.text.anchor(old.span))?.span).toEqual(
    after.includes("⟦") ? edited.span : undefined,
  );
}

const VERSE = "風が吹いて、窓が鳴って、灯りが消えて、夜が更けて、やがて静かになった。";
const chorus = (word: string) => `${VERSE}${word}。${VERSE}\n`;

describe("an anchor", () => {
  it.each([
    ["text added before", "駅に着いた。⟦座った⟧。", "朝だった。駅に着いた。⟦座った⟧。"],
    ["new neighbours", "朝だ。椅子に⟦座った⟧。寝た。", "夜になる。椅子に⟦座った⟧。起きる。"],
    [
      "an edit in its sentence",
      "駅に着いた。椅子に⟦座った⟧。それから本を開いた。",
      "駅に着いた。ベンチに⟦座った⟧。それから本を開いた。",
    ],
    [
      "sentences changing places",
      "姉は笑って⟦言った⟧。弟は泣いて言った。",
      "弟は泣いて言った。姉は笑って⟦言った⟧。",
    ],
    ["a lookalike added before", "姉は⟦言った⟧。雨だ。", "弟も言った。姉は⟦言った⟧。雨だ。"],
    ["CRLF for LF", "朝だ。\n\n⟦座った⟧\n寝た。", "朝だ。\r\n\r\n⟦座った⟧\r\n寝た。"],
    ["LF for CRLF", "朝だ。\r\n\r\n⟦座った⟧\r\n寝た。", "朝だ。\n\n⟦座った⟧\n寝た。"],
    [
      "text added before its twin",
      chorus("眠った") + chorus("⟦眠った⟧"),
      `題\n${chorus("眠った")}${chorus("⟦眠った⟧")}`,
    ],
  ])("survives %s", (_, before, after) => expectToFollow(before, after));

  it.each([
    ["its text is rewritten", "椅子に⟦座った⟧。", "椅子に座る。"],
    [
      "its sentence goes, and the one before ends alike",
      `姉は大きな声で言った。弟は大きな声で⟦言った⟧。${VERSE}`,
      `姉は大きな声で言った。${VERSE}`,
    ],
    [
      "only the same sentence elsewhere is left",
      "朝。笑った。昼。⟦笑った⟧。夜。",
      "朝。笑った。夜。",
    ],
    ["only its twin is left", chorus("眠った") + chorus("⟦眠った⟧"), chorus("眠った")],
    ["its paragraph is doubled", chorus("⟦眠った⟧"), chorus("眠った") + chorus("眠った")],
    ["the word turns up in a new sentence", "姉は椅子に⟦座った⟧。", "犬が床に座った。"],
  ])("is lost when %s", (_, before, after) => expectToFollow(before, after));

  it("holds no half of a surrogate pair", () => {
    const { text, span } = unmark(`${"𠮷".repeat(20)}は⟦来た⟧。${"𠮷".repeat(20)}`);
    expect(JSON.stringify(text.anchor(span))).not.toContain("\\ud");
  });

  it("finds any span of an unchanged text", () => {
    const source = fc.string({
      unit: fc.constantFrom("あ", "い", "。", "\n"),
      minLength: 1,
      maxLength: 150,
      size: "max",
    });
    fc.assert(
      fc.property(source, fc.nat(), fc.nat(3), (letters, from, extra) => {
        const text = new AnchoredText(letters);
        const start = from % letters.length;
        const span = { start, end: Math.min(letters.length, start + 1 + extra) };
        expect(text.locate(text.anchor(span))).toEqual({ span, contextChanged: false });
      }),
      { seed: 1 },
    );
  });

  it("never lands on another sentence's predicate when sentences are deleted", () => {
    const openings = [
      "姉は",
      "弟は",
      "母も",
      "姉は大きな声で",
      "弟は大きな声で",
      "そう",
      "少し笑って",
    ];
    const sentences = fc.uniqueArray(fc.constantFrom(...openings), { minLength: 2 });
    const write = (parts: string[]) => new AnchoredText(parts.map((p) => `${p}言った。`).join(""));
    const predicateOf = (parts: string[], part: string) => {
      const end = write(parts.slice(0, parts.indexOf(part) + 1)).source.length - 1;
      return { start: end - 3, end };
    };
    fc.assert(
      fc.property(sentences, fc.subarray(openings), (all, deleted) => {
        const left = all.filter((part) => !deleted.includes(part));
        for (const part of all) {
          const found = write(left).locate(write(all).anchor(predicateOf(all, part)));
          if (found) expect(found.span).toEqual(predicateOf(left, part));
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

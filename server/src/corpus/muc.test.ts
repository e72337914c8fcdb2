import { describe, expect, it } from "vitest";
import { type Coreference, muc } from "./muc";

/** Each letter is a mention, and each word an entity. */
function documentOf(key: string, response: string): Coreference<string> {
  const partition = (words: string): string[][] => words.split(" ").map((word) => word.split(""));
  return { key: partition(key), response: partition(response) };
}

function expectScore(key: string, response: string, recall: number, precision: number, f: number) {
  const score = muc([documentOf(key, response)]);
  expect(score.recall).toBeCloseTo(recall, 3);
  expect(score.precision).toBeCloseTo(precision, 3);
  expect(score.f).toBeCloseTo(f, 3);
}

describe("muc", () => {
  it.each([
    ["ABCD", "AB CD", 2 / 3, 1, 4 / 5],
    ["AB CD", "ABCD", 1, 2 / 3, 4 / 5],
    ["ABCD", "ABCD", 1, 1, 1],
    ["ABC", "AC", 1 / 2, 1, 2 / 3],
    ["BCDEGHJ", "ABC DEF GHI", 1 / 2, 1 / 2, 1 / 2],
    ["ABC DEFG", "AB CD FGH", 2 / 5, 1 / 2, 4 / 9],
  ])("scores the key %s and the response %s as Vilain et al. do", expectScore);

  // Random cases, with the figures that scorch 0.2.0 gives for them.
  it.each([
    ["BH CIJ AFK DE", "ADGI BCEHJL", 0.3333, 0.25, 0.2857],
    ["EJ AL C G", "ABCEGL", 0.5, 0.2, 0.2857],
    ["DF BEJL CH", "ACGHL", 0.2, 0.25, 0.2222],
    ["CFL G ABJ H", "ABCEFGIJ", 0.75, 0.4286, 0.5455],
    ["EG DHK I", "ABDFGJ EHIK", 0.3333, 0.125, 0.1818],
  ])("scores the key %s and the response %s as scorch does", expectScore);

  it("gives nothing for a side without links", () => {
    expectScore("A B", "AB", 0, 0, 0);
    expectScore("AB", "", 0, 0, 0);
  });

  it("sums links over documents, and keeps their mentions apart", () => {
    const score = muc([documentOf("ABCD", "ABCD"), documentOf("AB", "A B")]);
    expect(score).toMatchObject({ precision: 1, recall: 3 / 4 });
  });
});

import { expect, it } from "vitest";
import { range } from "../../support/arrays";
import { averagePrecision, leadInterval, measure } from "./metrics";

/** Answers in order of falling confidence, from 0.9 down: + is right and - is wrong. */
const trial = (marks: string, total: number) => ({
  answers: [...marks].map((mark, i) => ({ confidence: 0.9 - i / 10, right: mark === "+" })),
  total,
});

it("averages precision over the recall levels reached, not over all", () => {
  expect(averagePrecision([trial("+-+-", 10)])).toBeCloseTo((1 + 2 / 3) / 2);
  expect(averagePrecision([trial("--", 10)])).toBe(0);
});

it("takes the threshold from dev, even where test would choose another", () => {
  const figures = measure([trial("++--", 2)], [trial("+-++", 4)]);
  expect(figures).toMatchObject({ precision: 0.5, recall: 0.25, f: 1 / 3 });
});

it("tells a steady lead from one that depends on the documents drawn", () => {
  const documents = (marksOf: (index: number) => string) =>
    range(0, 40).map((index) => trial(marksOf(index), 1));
  const even = documents((index) => (index % 2 === 0 ? "+-" : "-+"));
  const odd = documents((index) => (index % 2 === 1 ? "+-" : "-+"));
  const perfect = documents(() => "+-");

  expect(leadInterval(perfect, even)[0]).toBeGreaterThan(0.2);
  expect(leadInterval(even, odd).map(Math.sign)).toEqual([-1, 1]);
});

import { describe, expect, it } from "vitest";
import { mention, spanOf } from "../annotations/texts.fixture";
import type { Subject } from "../subjects/resolution";
import { drawCurves } from "./curve-svg";
import { goldFromDecisions } from "./gold-decisions";
import { LABELLED } from "./labelled.fixture";
import { evaluate, type Hint } from "./scores";

const named = (label: string): Subject => ({ ...mention(LABELLED.text, label), label });

function hint(words: string, subject: Subject, confidence: number): Hint {
  return { predicate: spanOf(LABELLED.text, words), subject, confidence };
}

const score = (hints: Hint[], complete = false) =>
  evaluate([{ gold: goldFromDecisions(LABELLED, complete), hints }]);

describe("evaluate", () => {
  it("gives the figures of a worked example", () => {
    const { scores, curve } = score([
      hint("座った", named("𠮷田"), 0.9),
      hint("乗った", named("弟"), 0.6),
      hint("聞く", { kind: "author" }, 0.6),
      hint("座った", named("𠮷田"), 0.2), // A second hint on one predicate is wrong.
      hint("買って", named("𠮷田"), 0.5), // Needless.
      hint("笑った", named("弟"), 0.5), // The annotator is unsure.
    ]);
    expect(scores).toMatchObject({
      sentence: { gold: 1, hints: 2, P: 0.5, R: 1 },
      document: { gold: 1, hints: 1, F: 1 },
      exophoric: { gold: 1, hints: 1, F: 0 },
      needless: 0.2,
    });
    expect(scores.all).toEqual({
      gold: 3,
      hints: 4,
      P: 0.5,
      R: 2 / 3,
      F: expect.closeTo(4 / 7),
      bestF: expect.closeTo(2 / 3),
      "R@P.8": 1 / 3,
      "R@P.9": 1 / 3,
      ECE: expect.closeTo((0.1 + 0.2 + 0.2) / 4),
    });
    expect(curve.map(({ precision }) => precision)).toEqual([1, 2 / 3, 0.5]);
  });

  it("holds an unlabelled predicate against a hint only when the labels are complete", () => {
    const hints = ["そう", "旅である"].map((words) => hint(words, { kind: "something" }, 0.5));
    expect(score(hints).scores.all.hints).toBe(1);
    expect(score(hints, true).scores.all.hints).toBe(2);
  });

  it("gives zeros for no hints", () => {
    expect(score([]).scores.all).toMatchObject({ gold: 3, P: 0, bestF: 0, ECE: 0 });
  });
});

it("draws a line for each curve, under its name", () => {
  const curve = [{ precision: 1, recall: 0.5 }];
  const svg = drawCurves([
    { name: "Q&A <1>", curve },
    { name: "empty", curve: [] },
  ]);
  expect(svg.match(/<polyline/g)).toHaveLength(2);
  expect(svg).toContain(">Q&amp;A &lt;1&gt;<");
});

import { expect, it } from "vitest";
import type { Resolution } from "../subjects/resolution";
import { applyDecisions } from "./decided";

const SOURCE = "「帰るよ」";
const predicate = { start: 1, end: 4 };
const GUESS: Resolution = {
  predicate,
  clause: predicate,
  sentence: { start: 0, end: 5 },
  role: "main",
  quoted: true,
  subject: { kind: "author", entity: "健太" },
  confidence: 0.7,
  alternatives: [{ subject: { kind: "reader", entity: "姉" }, confidence: 0.2 }],
};

it.each([
  ["author", "健太"],
  ["reader", "姉"],
  ["someone", undefined],
] as const)("keeps the name that the analysis has for a decided %s", (kind, entity) => {
  const { resolutions } = applyDecisions(
    { resolutions: [GUESS], statements: [], mentions: [] },
    [{ predicate, verdict: "omitted", answers: [{ kind }], suggested: true }],
    SOURCE,
  );
  expect(resolutions.map(({ subject, decided }) => [subject, decided])).toEqual([
    [{ kind, entity }, true],
  ]);
});

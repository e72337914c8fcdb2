import { expect, it } from "vitest";
import { loadSolver } from "./solver";
import { type SystemName, SYSTEMS } from "./systems";

const solve = await loadSolver();

const TWO_LIKELY_LINKS = { antecedents: [0.7, 0.2, 0.8], anaphoric: 0.4 };
const NO_LIKELY_LINK = { antecedents: [0.1, 0.2], anaphoric: 0.6 };
const STATED_SUBJECT = { antecedents: [0.7], anaphoric: 0.6, subject: 0.95 };

it.each<[SystemName, number[][]]>([
  ["PAIRWISE", [[0, 2], [], [0]]],
  ["DS-CASCADE", [[], [1], [0]]],
  ["ILP", [[0, 2], [], [0]]],
  ["ILP +BF", [[2], [], [0]]],
  ["ILP +SUBJ", [[0, 2], [], []]],
  ["ILP +BF +SUBJ", [[2], [], []]],
])("%s links as %j", (system, links) => {
  expect(SYSTEMS[system]([TWO_LIKELY_LINKS, NO_LIKELY_LINK, STATED_SUBJECT], solve)).toEqual(links);
});

it("lets only a program overrule the antecedent classifier", () => {
  const markables = [{ antecedents: [0.6], anaphoric: 0.1 }];
  expect(SYSTEMS.PAIRWISE(markables, solve)).toEqual([[0]]);
  expect(SYSTEMS.ILP(markables, solve)).toEqual([[]]);
});

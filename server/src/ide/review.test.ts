import { expect, it } from "vitest";
import { compareAnnotators } from "../annotations/comparison";
import { decided, mention, omitted, spanOf, STORY } from "../annotations/texts.fixture";
import type { Prompt } from "../subjects/prompts";
import { adjudicationItems, leastCertainFirst, reviewItems } from "./review";

const at = (words: string) => spanOf(STORY, words);
const prompt = (words: string, confidence?: number): Prompt => ({
  predicate: at(words),
  proposals: [{ verdict: "stated", confidence }],
});

it("lists a decision in place of its prompt, and one that has no prompt", () => {
  const decisions = [decided(at("切符"), "unsure"), decided(at("座っ"), "stated")];
  const items = reviewItems([prompt("買った", 0.9), prompt("座った", 0.5)], decisions);
  expect(items).toMatchObject([
    { predicate: at("切符"), choices: [], suggested: false, decision: decisions[0] },
    { predicate: at("買った"), suggested: true },
    { predicate: at("座っ"), choices: [{ confidence: 0.5 }], decision: decisions[1] },
  ]);
  expect(leastCertainFirst(items)).toEqual(items.toReversed());
});

it("keeps blind items in the document's order", () => {
  const items = reviewItems([prompt("買った"), prompt("座った")], []);
  expect(leastCertainFirst(items)).toEqual(items);
  expect(items.map(({ suggested }) => suggested)).toEqual([false, false]);
});

it("offers the team's views of a dispute, the commonest first and the unsure last", () => {
  const agreed = decided(at("買った"), "stated");
  const sister = omitted(at("座った"), mention(STORY, "姉"));
  const team = new Map([
    ["a", [agreed, { ...decided(at("座った"), "unsure"), note: "難しい" }]],
    ["b", [agreed, omitted(at("座った"), { kind: "author" })]],
    ["c", [agreed, sister]],
    ["d", [agreed, sister]],
  ]);
  const choices = [
    { answers: sister.answers, backers: [{ annotator: "c" }, { annotator: "d" }] },
    { answers: [{ kind: "author" }] },
    { verdict: "unsure", backers: [{ annotator: "a", note: "難しい" }] },
  ];
  expect(adjudicationItems(compareAnnotators(STORY, team), [agreed], false)).toMatchObject([
    { predicate: at("座った"), choices, suggested: false, decision: undefined },
  ]);
});

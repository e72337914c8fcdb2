import { expect, it } from "vitest";
import { at } from "../support/arrays";
import type { Morpheme } from "../syntax/types";
import { joinChains } from "./chains";
import { buildDiscourse } from "./discourse";
import { findReferents, type Referent } from "./referents";

/** One sentence for each noun. */
const discourse = buildDiscourse(
  ["王", "暴君", "少年"].map((text) => {
    const span = { start: 0, end: text.length };
    const tags = { pos: "名詞", detail: "一般", subdetail: "*", form: "*", known: true };
    const noun: Morpheme = { ...span, ...tags, surface: text, lemma: text };
    return { text, startsQuoted: false, phrases: [{ ...span, morphemes: [noun], head: -1 }] };
  }),
);
const referents = findReferents(discourse);
const nouns = referents.all.filter(({ kind }) => kind === "noun");
const [king, tyrant, boy] = [at(nouns, 0), at(nouns, 1), at(nouns, 2)];
const { author, reader } = at(referents.parties, 0);

const link = (anaphor: Referent, ...guesses: [Referent, number][]) => ({
  anaphor,
  antecedents: guesses.map(([antecedent]) => antecedent),
  chances: guesses.map(([, chance]) => chance),
});

it("adds the chances of two names only once they are joined", () => {
  const unsure = link(author, [king, 0.45], [tyrant, 0.45], [boy, 0.1]);
  expect(joinChains(discourse, referents, [unsure]).chainOf("author", 0)?.mentions).toEqual([]);
  const chains = joinChains(discourse, referents, [link(tyrant, [king, 1]), unsure]);
  expect(chains.chainOf("author", 0)).toEqual({ mentions: [0, 1], name: 0 });
});

it("averages the guesses about one anaphor", () => {
  const chains = joinChains(discourse, referents, [link(boy, [king, 1]), link(boy, [tyrant, 1])]);
  expect(chains.chainOf(2, 2)?.mentions).toEqual([2]);
});

it("never takes a speaker for their own listener", () => {
  const chains = joinChains(discourse, referents, [link(author, [boy, 1]), link(reader, [boy, 1])]);
  expect(chains.chainOf("author", 0)?.name).toBe(2);
  expect(chains.chainOf("reader", 0)?.name).toBeUndefined();
});

import { describe, expect, it } from "vitest";
import { EXOPHORS } from "../subjects/candidates";
import { definitionAt, hintsIn, isShown, linkOf } from "./hints";
import { resolutionWith } from "./resolution.fixture";

const ALL = { start: 0, end: 100 };

describe("hintsIn", () => {
  it("puts the subject before its predicate, with a link to the antecedent", () => {
    expect(hintsIn([resolutionWith()], ALL)).toMatchObject([
      { offset: 9, text: "(姉が)", antecedent: { start: 0, end: 1 } },
    ]);
  });

  it.each([
    [false, "(筆者が)(読者が)(誰かが)(何かが)"],
    [true, "(話し手が)(聞き手が)(誰かが)(何かが)"],
  ])("names the subjects outside the text when quoted is %s", (quoted, expected) => {
    const resolutions = EXOPHORS.map((kind) => resolutionWith({ subject: { kind }, quoted }));
    const hints = hintsIn(resolutions, ALL);
    expect(hints.map(({ text }) => text).join("")).toBe(expected);
    expect(hints.filter(({ antecedent }) => antecedent)).toEqual([]);
  });

  it("gives a hint to just one of two adjoining spans", () => {
    expect(hintsIn([resolutionWith()], { start: 0, end: 9 })).toHaveLength(0);
    expect(hintsIn([resolutionWith()], { start: 9, end: 10 })).toHaveLength(1);
  });
});

describe("isShown", () => {
  const settings = { minConfidence: 0.6, hints: { someone: false, something: true } };

  it("needs the least confidence", () => {
    expect(isShown(resolutionWith({ confidence: 0.6 }), settings)).toBe(true);
    expect(isShown(resolutionWith({ confidence: 0.59 }), settings)).toBe(false);
  });

  it("hides just the kinds that are turned off", () => {
    const shown = EXOPHORS.filter((kind) =>
      isShown(resolutionWith({ subject: { kind } }), settings),
    );
    expect(shown).toEqual(["author", "reader", "something"]);
  });
});

describe("definitionAt", () => {
  // In 書くことは楽しい。続く。 the antecedent of 続く begins with the predicate 書く.
  const thing = { kind: "text", start: 0, end: 4, label: "書くこと" } as const;
  const resolutions = [
    resolutionWith({ predicate: { start: 0, end: 2 }, subject: { kind: "author" } }),
    resolutionWith({ predicate: { start: 9, end: 11 }, subject: thing }),
  ];

  it.each([
    ["a predicate", 10, thing],
    ["a link's start, though it is in a predicate", 0, thing],
    ["the rest of an antecedent", 3, thing],
    ["a predicate whose subject is outside the text", 1, undefined],
    ["any other word", 6, undefined],
  ])("answers at %s", (_, offset, expected) => {
    expect(definitionAt(resolutions.map(linkOf), offset)).toEqual(expected);
  });
});

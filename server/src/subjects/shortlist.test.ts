import { expect, it } from "vitest";
import { range } from "../support/arrays";
import { EXOPHORS } from "./candidates";
import { shortlist } from "./shortlist";

it("keeps the exophors however unlikely, and the twelve likeliest nouns in order", () => {
  const nouns = range(0, 30);
  // Phrase 30 is out of reach, and so is no candidate however well it is guessed.
  const guesses = [...EXOPHORS.map(() => -99), ...nouns.map((noun) => -Math.abs(noun - 9.4)), 0];

  const kept = shortlist(
    { predicate: 31, candidates: [...EXOPHORS, ...nouns] },
    Float32Array.from(guesses),
  );

  expect(kept).toEqual({ predicate: 31, candidates: [...EXOPHORS, ...range(4, 16)] });
});

it("keeps every noun of a short text", () => {
  const question = { predicate: 2, candidates: [...EXOPHORS, 0, 1] };

  expect(shortlist(question, Float32Array.of(0, 0, 0, 0, -50, -1, -9))).toEqual(question);
});

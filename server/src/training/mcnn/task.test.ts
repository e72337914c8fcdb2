import { expect, it } from "vitest";
import type { GoldPredicate } from "../../corpus/gold";
import { withinSentences } from "./task";

const [FIRST, SECOND] = [[0, 2] as const, [10, 12] as const];

function narrow(kind: GoldPredicate["kind"], spans: GoldPredicate["spans"]) {
  const sentences = [[0, 10] as const, [10, 20] as const];
  const predicates = [{ start: 15, end: 18, kind, spans, exophors: ["author" as const] }];
  const [narrowed] = withinSentences({ id: "", text: "", sentences, predicates }).predicates;
  return [narrowed?.kind, narrowed?.spans, narrowed?.exophors];
}

it("keeps an omitted subject's mentions in the predicate's own sentence", () => {
  expect(narrow("document", [FIRST, SECOND])).toEqual(["sentence", [SECOND], []]);
});

it("leaves no right answer for a subject that is elsewhere, or stated", () => {
  expect(narrow("document", [FIRST])).toEqual(["stated", [], []]);
  expect(narrow("stated", [SECOND])).toEqual(["stated", [], []]);
  expect(narrow("unscored", [SECOND])).toEqual(["unscored", [], []]);
});

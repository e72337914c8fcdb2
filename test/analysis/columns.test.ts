import { expect, it } from "vitest";
import { COLUMNS, createColumnReader } from "../../server/src/subjects/columns";
import { buildDiscourse } from "../../server/src/subjects/discourse";
import { model } from "./model.fixture";

function columnsOf(sentences: string[], predicate: string, candidate: string) {
  const discourse = buildDiscourse(
    sentences.map((text) => ({ text, startsQuoted: false, phrases: model.parse(text) })),
  );
  const texts = discourse.map(({ phrase }) => phrase.morphemes.map((m) => m.surface).join(""));
  const columns = createColumnReader(discourse)(texts.indexOf(predicate), texts.indexOf(candidate));
  return Object.fromEntries(
    COLUMNS.map(({ id }, i) => [
      id,
      columns[i].flatMap(({ start, end }) => texts.slice(start, end)).join(""),
    ]),
  );
}

it("cuts a sentence into the paper's eleven columns", () => {
  expect(columnsOf(["私の姉は切符を買って、電車に乗った。"], "買って、", "姉は")).toEqual({
    pair: "買って、姉は",
    before: "私の",
    between: "切符を",
    after: "電車に乗った。",
    path: "乗った。",
    predicateDependents: "切符を",
    candidateDependents: "私の",
    otherBranches: "電車に",
    predicate: "買って、",
    beforePredicate: "私の姉は切符を",
    afterPredicate: "電車に乗った。",
  });
});

it("takes the tree columns of a candidate in another sentence from that sentence", () => {
  expect(columnsOf(["私の姉は切符を買った。", "電車に乗った。"], "乗った。", "姉は")).toMatchObject(
    {
      between: "切符を買った。電車に",
      path: "買った。",
      predicateDependents: "電車に",
      candidateDependents: "私の",
      otherBranches: "切符を",
    },
  );
});

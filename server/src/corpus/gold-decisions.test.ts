import { describe, expect, it } from "vitest";
import { decided, mention, omitted, spanOf } from "../annotations/texts.fixture";
import { at } from "../support/arrays";
import { goldDocumentSchema } from "./gold";
import { decisionsFromGold, goldFromDecisions } from "./gold-decisions";
import { separate, withoutMarkup } from "./labelled-text";
import { LABELLED } from "./labelled.fixture";

describe("gold JSONL", () => {
  const gold = goldDocumentSchema.parse(goldFromDecisions(LABELLED, false));

  it("says where each subject is, and claims nothing of what is not labelled", () => {
    const { start, end } = spanOf(LABELLED.text, "旅である");
    expect(gold).toMatchObject({ partial: true, subjectless: [[start, end]] });
    expect(gold.predicates.map(({ kind }) => kind).join(" ")).toBe(
      "stated sentence stated document exophoric unscored",
    );
    expect(gold.predicates[3]).toMatchObject({ spans: { length: 2 }, exophors: ["author"] });
    expect(goldFromDecisions(LABELLED, true)).not.toHaveProperty("partial");
  });

  it("goes through decisions unchanged, its kinds included", () => {
    const predicates = gold.predicates.with(3, { ...at(gold.predicates, 3), kind: "exophoric" });
    for (const each of [gold, { ...gold, predicates }]) {
      expect(goldFromDecisions(decisionsFromGold(each), false)).toEqual(each);
    }
  });
});

it("moves decisions from markup to prose, but for those in code", async () => {
  const labelledIn = (text: string) => [omitted(spanOf(text, "座った"), mention(text, "姉"))];
  const text = "# 題\n\n**姉**は[来た](a.md)。座った。\n\n```\n動く\n```\n";
  const decisions = [...labelledIn(text), decided(spanOf(text, "動く"), "stated")];
  const prose = await withoutMarkup({ id: "a", text, decisions }, "markdown");
  expect(prose.text).toContain("姉は来た。座った。");
  expect(prose.decisions).toEqual(labelledIn(prose.text));
});

it("takes ruby and hard wraps out of plain text, and respells nothing", async () => {
  const text = "下人《げにん》はＡ門，ｿﾉ下を通っ\r\nて帰った。";
  const decisions = [omitted(spanOf(text, "通っ\r\nて"), mention(text, "下人《げにん》"))];
  const prose = await withoutMarkup({ id: "a", text, decisions }, "plain");
  expect(prose.text).toBe("下人はＡ門，ｿﾉ下を通って帰った。");
  expect(prose.decisions).toEqual([
    omitted(spanOf(prose.text, "通って"), mention(prose.text, "下人")),
  ]);
});

it("shortens a predicate that encloses another", () => {
  const [outer, inner] = [
    decided({ start: 0, end: 9 }, "stated"),
    decided({ start: 3, end: 5 }, "stated"),
  ];
  expect(separate([inner, outer])).toEqual([{ ...outer, predicate: { start: 0, end: 3 } }, inner]);
});

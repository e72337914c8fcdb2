import { describe, expect, it } from "vitest";
import { Analyzer } from "../../server/src/analysis/analyzer";
import type { GoldDocument } from "../../server/src/corpus/gold";
import { NO_CHAINS } from "../../server/src/subjects/chains";
import { fullLabelOf } from "../../server/src/subjects/labels";
import { createLinker } from "../../server/src/subjects/linker/linker";
import { fromWindows } from "../../server/src/training/labelled-windows";
import { linkExamples, trainLinker } from "../../server/src/training/linker";
import { freshAnalyzer, model } from "./model.fixture";

async function readingsOf(text: string, predicate: string, analyzer = freshAnalyzer()) {
  const { resolutions } = await analyzer.analyze(text, "plain");
  const found = resolutions.find(({ predicate: p }) => text.startsWith(predicate, p.start));
  if (!found) throw new Error(`No hint on ${predicate}`);
  return [found, ...found.alternatives].map(({ subject, confidence }) => ({
    label: fullLabelOf(subject, found.quoted),
    confidence,
  }));
}

const PRONOUN = "太郎は駅に着いた。彼は切符を買った。改札を通った。";
const DIALOGUE = `健太は姉に電話をかけた。
「明日、そっちへ行くよ」と健太は言った。
「何時の電車なの」と姉が尋ねた。
「昼には着くと思う」`;

const INTERVIEW = `記者：いつ店を開いたのですか。
森：去年です。会社を辞めて、パンの焼き方を習いました。
記者：ご家族は何と？
森：父には「早く帰ってこい」と言われました。`;

describe("a hint", () => {
  it.each([
    ["彼=太郎", PRONOUN, "通った"],
    ["彼女=美咲", "美咲は窓を開けた。彼女はしばらく外を眺めた。それから机に向かった。", "向かった"],
    ["話し手=花子", "「早く家に帰りたい」と花子が言った。", "帰りたい"],
    ["聞き手=太郎", "「太郎、早く来なさい」と母が言った。", "来なさい"],
    ["話し手=健太", DIALOGUE, "思う"],
    ["話し手=森", INTERVIEW, "習いました"],
    ["聞き手=森", INTERVIEW, "開いた"],
  ])("reads %s", async (label, text, predicate) => {
    expect((await readingsOf(text, predicate))[0]?.label).toBe(label);
  });

  it("does not give a transcript's names to the words that a speaker quotes", async () => {
    const labels = (await readingsOf(INTERVIEW, "帰って")).map(({ label }) => label);
    expect(labels).not.toContain("聞き手=記者");
    expect(labels.some((label) => label.startsWith("聞き手"))).toBe(true);
  });

  it.each([
    ["次郎", "太郎は次郎を呼んだ。次郎は返事をしなかった。黙って本を読んでいた。", "読んでいた"],
    ["彼", "彼は駅に着いた。切符を買った。", "買った"],
    ["話し手", "「早く家に帰りたい」", "帰りたい"],
    ["私", "私は駅へ急いだ。切符を買った。", "買った"],
  ])("reads %s alone, as the text has no other name for it", async (label, text, predicate) => {
    expect((await readingsOf(text, predicate))[0]?.label).toBe(label);
  });
});

describe("candidates that corefer", () => {
  it("are no alternatives to each other, and pool their confidence", async () => {
    const unlinked = new Analyzer({ ...model, link: () => NO_CHAINS }, { evidence: false });
    const apart = await readingsOf(PRONOUN, "通った", unlinked);
    expect(apart.map(({ label }) => label)).toEqual(expect.arrayContaining(["彼", "太郎"]));

    const pooled = await readingsOf(PRONOUN, "通った");
    expect(pooled.filter(({ label }) => /彼|太郎/.test(label))).toHaveLength(1);
    expect(pooled[0]?.confidence).toBeGreaterThan(apart[0]?.confidence ?? 1);
  });

  it("include the author and the narrator's 私", async () => {
    const readings = await readingsOf("私は駅へ急いだ。切符を買った。", "買った");
    expect(readings.map(({ label }) => label)).not.toContain("筆者");
  });

  it("share their name in mentions and statements too", async () => {
    const { mentions, statements } = await freshAnalyzer().analyze(PRONOUN, "plain");
    const linked = { label: "彼", entity: "太郎" };
    expect(mentions.filter(({ entity }) => entity)).toMatchObject([linked]);
    expect(statements.at(-1)?.subject).toMatchObject(linked);
  });
});

describe("training", () => {
  it.each([
    ["太郎", [0, 2]],
    ["次郎", [3, 5]],
  ] as const)("learns that 彼 is %s from labels that say so", async (entity, name) => {
    const text = "太郎は次郎が好きだ。彼は笑った。";
    const gold: GoldDocument = {
      id: "",
      text,
      sentences: [],
      predicates: [],
      entities: [[name, [10, 11]]],
    };
    const examples = await fromWindows(freshAnalyzer(), [gold], linkExamples);
    const link = createLinker(trainLinker(examples, examples));
    const { mentions } = await new Analyzer({ ...model, link }, { evidence: false }).analyze(
      text,
      "plain",
    );
    expect(mentions.filter((mention) => mention.entity)).toMatchObject([{ label: "彼", entity }]);
  });
});

import { describe, expect, it } from "vitest";
import type { Decision } from "../../server/src/annotations/decision";
import { mention, omitted, spanOf } from "../../server/src/annotations/texts.fixture";
import { CHECKS } from "../../server/src/ide/checks/finding";
import { type CheckOptions, findingsIn } from "../../server/src/ide/checks/findings";
import { messageOf, pointersOf } from "../../server/src/ide/checks/messages";
import { applyDecisions } from "../../server/src/project/decided";
import { at } from "../../server/src/support/arrays";
import type { Span } from "../../server/src/text/span";
import { CLEAN, SAMPLES } from "./checks.fixture";
import { freshAnalyzer } from "./model.fixture";

const analyzer = freshAnalyzer();

async function check(
  source: string,
  options: Partial<CheckOptions> = {},
  decisions: Decision[] = [],
) {
  const { format = "plain" } = options;
  const analysis = applyDecisions(await analyzer.analyze(source, format), decisions, source);
  return findingsIn(analysis, { source, format, checks: CHECKS, ...options });
}

describe.each(CHECKS)("%s", (name) => {
  const { text, predicate, pointers } = SAMPLES[name];
  const wordsAt = ({ start, end }: Span) => text.slice(start, end);

  it("fires once, says why in both languages, and points at the antecedents", async () => {
    const findings = await check(text);
    expect(findings.map((it) => [it.check, wordsAt(it.resolution.predicate)])).toEqual([
      [name, predicate],
    ]);
    const finding = at(findings, 0);
    const pointed = pointersOf(finding, "en").map(({ span }) => wordsAt(span));
    expect(pointed.sort()).toEqual([...pointers].sort());
    for (const words of pointers) {
      expect(messageOf(finding, "en")).toMatch(new RegExp(`^The .*「${words}」`));
      expect(messageOf(finding, "ja")).toMatch(new RegExp(`主語.*「${words}」`));
    }
  });

  it("is settled by a decision or a dismissal, and none takes its place", async () => {
    const span = spanOf(text, predicate);
    expect(await check(text, { dismissed: [span] })).toEqual([]);
    for (const words of pointers) {
      expect(await check(text, {}, [omitted(span, mention(text, words))])).toEqual([]);
    }
  });

  it("is switched off and on by comments", async () => {
    const others = CHECKS.filter((other) => other !== name).join(", ");
    const countAfter = async (...comments: string[]) => {
      const source = comments.map((comment) => `<!-- shugo-${comment} -->\n\n`).join("") + text;
      return (await check(`${source}\n\n<!-- shugo-enable -->`, { format: "markdown" })).length;
    };
    expect(await countAfter("disable")).toBe(0);
    expect(await countAfter(`disable ${name}`)).toBe(0);
    expect(await countAfter(`disable ${others}`)).toBe(1);
    expect(await countAfter("disable", `enable ${name}`)).toBe(1);
  });
});

describe("the checks", () => {
  it.each([
    ["a subject that goes on", CLEAN],
    ["a subject that is written in", SAMPLES.ambiguous.text.replace("とても", "佐藤さんはとても")],
    ["a return to the narrator", "私は公園へ行った。少年が泣き出したので、あわてて声をかけた。"],
    [
      "a switch that a favour signals",
      "交番に警官がいた。私は道に迷っていた。尋ねると、地図を描いてくれた。",
    ],
    ["the author and the reader", "次に設定を説明します。ファイルを開いて、値を変更します。"],
  ])("pass over %s", async (_, text) => {
    expect(await check(text)).toEqual([]);
  });

  it("name no subject that is too unsure for a hint", async () => {
    expect(await check(SAMPLES.distant.text, { minConfidence: 1 })).toEqual([]);
    expect(await check(SAMPLES.ambiguous.text, { minConfidence: 1 })).toHaveLength(1);
  });
});

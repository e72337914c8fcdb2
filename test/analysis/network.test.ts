import { readFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { Analyzer } from "../../server/src/analysis/analyzer";
import { loadLexicon } from "../../server/src/analysis/load-model";
import { splitSections } from "../../server/src/analysis/sections";
import { COLUMNS } from "../../server/src/subjects/columns";
import { openModelFolder } from "../../server/src/subjects/model-folder";
import { loadNetwork } from "../../server/src/subjects/network";
import { createNetworkScorer } from "../../server/src/subjects/network-scorer";
import { sum } from "../../server/src/support/arrays";
import { SAMPLE } from "../../server/src/training/sample";
import { freshAnalyzer, model, paragraphs } from "./model.fixture";

const folder = await openModelFolder("models");
const lexicon = await loadLexicon(folder);

it("gives PyTorch's logits, but for the rounding of int8", async () => {
  const reference: number[] = JSON.parse(readFileSync("models/reference.json", "utf8"));
  const [section] = await splitSections(SAMPLE.text, "plain");
  const network = await loadNetwork(folder, 1);
  const score = vi.spyOn(network, "score");
  const scorer = createNetworkScorer(network, lexicon);
  await new Analyzer({ ...model, scorer }, { evidence: false }).score(section.plan());
  const scores = await score.mock.results[0].value;

  expect(scores.pairLogits.data).toHaveLength(reference.length);
  const errors = reference.map((logit, i) => Math.abs(logit - scores.pairLogits.data[i]));
  expect(sum(errors) / errors.length).toBeLessThan(0.15);
  expect(Math.max(...errors)).toBeLessThan(0.8);
});

it("gives evidence that sums to the logit, in words from the text", async () => {
  const text = paragraphs(20).join("\n");
  const { resolutions } = await freshAnalyzer().analyze(text, "plain");

  expect(resolutions.length).toBeGreaterThan(20);
  for (const { evidence } of resolutions) {
    expect(evidence.columns.map(({ id }) => id)).toEqual(COLUMNS.map(({ id }) => id));
    const terms = evidence.columns.map(({ term }) => term);
    expect(evidence.bias + sum(terms)).toBeCloseTo(evidence.logit, 4);
    expect(evidence.columns[0].words).not.toBe("");
    for (const { words } of evidence.columns) expect(text.replaceAll("\n", "")).toContain(words);
    // PREDCONTEXT does not depend on the candidate.
    for (const { term, rivalTerm } of evidence.columns.slice(8)) expect(rivalTerm).toBe(term);
  }
});

// The right sides are what Hugging Face's tokenizers gives with the same vocabulary.
it.each([
  ["姉は駅で切符を買った。", "▁ 姉 は 駅 で 切 符 を 買った 。"],
  ["Node.js の API を呼ぶ", "▁No de . j s ▁ の ▁A P I ▁ を 呼 ぶ"],
  ["えっ……！？　㈱で𠮷𠮷さんと３～４回", "▁ え っ ...... ! ? ▁( 株 ) で <unk> さんと 3 ～ 4 回"],
])("splits %s into the reference tokenizer's pieces", (text, expected) => {
  const { pieces } = JSON.parse(readFileSync("models/lexicon.json", "utf8"));
  const split = lexicon.splitPieces(text);

  expect(split.map(({ id }) => pieces[id][0]).join(" ")).toBe(expected);
  const covered = split.map(({ start, end }) => text.slice(start, end));
  expect(covered.at(-1)).toBe(expected.split(" ").at(-1));
});

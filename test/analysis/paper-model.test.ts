import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { trainNetworks } from "../../scripts/papers/networks";
import { Analyzer } from "../../server/src/analysis/analyzer";
import { loadModel } from "../../server/src/analysis/load-model";
import type { GoldDocument } from "../../server/src/corpus/gold";
import { sum } from "../../server/src/support/arrays";
import { pairUp } from "../../server/src/training/mcnn/labelled-pairs";
import { PROPOSED } from "../../server/src/training/mcnn/systems";
import { anaphorTrial, type ScoredDocument } from "../../server/src/training/mcnn/trials";
import { withEditor } from "../lsp/editor";
import { temporaryFolder } from "../lsp/installation";
import { model as shipped } from "./model.fixture";

/** 〈The antecedent〉 and ［its predicate］. */
const MARKED = [
  "〈姉〉は切符を［買って］、改札を通った。",
  "朝早く〈先生〉は窓を［開けて］、外を眺めた。",
  "手紙を［読んで］、〈祖母〉は笑った。",
  "駅に［着くと］、〈少年〉は走った。",
];

function goldOf(marked: string): GoldDocument {
  const plain = (part: string) => part.replace(/[〈〉［］]/g, "");
  const offsetOf = (mark: string) => plain(marked.slice(0, marked.indexOf(mark))).length;
  const [start, end] = [offsetOf("［"), offsetOf("］")];
  const spans = [[offsetOf("〈"), offsetOf("〉")] as const];
  const text = plain(marked);
  const predicates = [{ start, end, kind: "sentence" as const, spans, exophors: [] }];
  return { id: text, text, sentences: [[0, text.length]], predicates };
}

// .ci/run and `npm run papers` install the Python environment.
describe.runIf(existsSync(".cache/training-venv"))("the network of Iida et al. (2016)", () => {
  const work = temporaryFolder();
  const modelFolder = join(work, "model");
  const load = () =>
    loadModel({ modelFolder, dictionaryFolder: "node_modules/kuromoji/dict", threads: 1 });
  let scored: readonly ScoredDocument[];

  beforeAll(async () => {
    // Repeated, so that the first epoch has enough batches to learn them.
    const documents = await pairUp(shipped.parse, MARKED.map(goldOf));
    const train = Array.from({ length: 150 }, () => documents).flat();
    const splits = { train, dev: documents, test: documents };
    scored = trainNetworks([PROPOSED], splits, { work, epochs: 1, turns: 1 })(PROPOSED).test;
  }, 300_000);

  it("gives PyTorch's logits once exported, as a sum over the columns", async () => {
    const analyzer = new Analyzer(await load(), { evidence: true });
    for (const document of scored) {
      const { resolutions } = await analyzer.analyze(document.gold.text, "plain");
      const [{ evidence }] = resolutions.toSorted((a, b) => b.confidence - a.confidence);

      expect(Math.abs(evidence.logit - Math.max(...document.logits))).toBeLessThan(0.1);
      const terms = evidence.columns.map(({ term }) => term);
      expect(evidence.bias + sum(terms)).toBeCloseTo(evidence.logit, 4);
      expect(evidence.columns[0].words).not.toBe("");
    }
  });

  it("is scored for the tables as it was taught", () => {
    for (const { answers, total } of scored.map(anaphorTrial)) {
      expect(total).toBe(1);
      expect(answers.filter(({ confidence }) => confidence > 0.5)).toMatchObject([{ right: true }]);
    }
  });

  it("runs on the command line, in both directions and within a sentence only", () => {
    const input = "姉は切符を買って、改札を通った。手紙を読んで、祖母は笑った。眠った。";
    const args = ["dist/cli.js", "analyze", "--model", modelFolder, "-"];
    expect(execFileSync("node", args, { input, encoding: "utf8" }).trim()).toBe(
      "姉は切符を(姉が)買って、改札を通った。手紙を(祖母が)読んで、祖母は笑った。眠った。",
    );
  });

  it("runs in the editor", async () => {
    await withEditor({ settings: { modelFolder } }, async (editor) => {
      const buffer = editor.open("駅に着くと、少年は走った。");
      expect(await buffer.drawn()).toBe("駅に(少年が)着くと、少年は走った。");
    });
  });

  it("names a network that its folder lacks", async () => {
    rmSync(join(modelFolder, "cataphoric.onnx"));
    await expect(load()).rejects.toThrow("The model file cataphoric.onnx is missing");
  });
});

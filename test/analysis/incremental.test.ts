import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { splitPassages } from "../../server/src/analysis/passages";
import { range } from "../../server/src/support/arrays";
import { splitSentences } from "../../server/src/text/sentences";
import { freshAnalyzer, model, paragraphs } from "./model.fixture";

const edits = fc.record({
  where: fc.double({ min: 0, max: 1, noNaN: true }),
  removed: fc.nat(40),
  text: fc.constantFrom("", "彼は", "。", "\n", "「", "」", "笑って、", "🎉"),
});

function apply(source: string, { where, removed, text }) {
  const start = Math.floor(where * source.length);
  return source.slice(0, start) + text + source.slice(start + removed);
}

it("equals a fresh analysis after any edits", async () => {
  const analyzer = freshAnalyzer();
  await fc.assert(
    fc.asyncProperty(fc.array(edits, { minLength: 1, maxLength: 3 }), async (changes) => {
      let source = paragraphs(50).join("\n");
      for (const change of changes) {
        await analyzer.analyze(source, "plain");
        source = apply(source, change);
      }
      const fresh = await freshAnalyzer().analyze(source, "plain");
      expect(await analyzer.analyze(source, "plain")).toEqual(fresh);
    }),
    { seed: 1, numRuns: 5 },
  );
});

it("encodes three passages at most after an edit", async () => {
  const analyzer = freshAnalyzer();
  const source = paragraphs(120).join("\n");
  await analyzer.analyze(source, "plain");
  const read = vi.spyOn(model.scorer, "encode");

  await analyzer.analyze(apply(source, { where: 0.5, removed: 0, text: "ゆっくり" }), "plain");

  expect(read.mock.calls.length).toBeGreaterThan(0);
  expect(read.mock.calls.length).toBeLessThanOrEqual(3);
  read.mockRestore();
});

it("seldom moves a bound while a sentence is typed", () => {
  const lines = paragraphs(120);
  const boundsAfter = (line: number, typed: string) =>
    splitPassages(splitSentences(lines.toSpliced(line, 0, typed).join("\n")))
      .map((passage) => passage.length)
      .join();
  const sentence = "その朝は雨が降っていたので、傘を持って家を出た。";

  const keys = range(40, 80).flatMap((line) =>
    range(4, sentence.length).map((length) =>
      [length, length + 1].map((end) => boundsAfter(line, sentence.slice(0, end))),
    ),
  );

  const moves = keys.filter(([before, after]) => before !== after);
  expect(moves.length / keys.length).toBeLessThan(0.03);
});

it("puts every sentence in one passage that the encoder can hold", () => {
  const sentence = fc.tuple(fc.constantFrom("あ", "い", "う"), fc.integer({ min: 1, max: 260 }));
  fc.assert(
    fc.property(fc.array(sentence, { maxLength: 60 }), (parts) => {
      const sentences = splitSentences(parts.map(([kana, n]) => `${kana.repeat(n)}。`).join(""));
      const passages = splitPassages(sentences);
      expect(passages.flat()).toEqual(sentences);
      for (const passage of passages) {
        expect(passage.map(({ text }) => text).join("").length).toBeLessThanOrEqual(480);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

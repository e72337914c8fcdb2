import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { NO_ANALYSIS } from "../subjects/analysis";
import type { Resolution } from "../subjects/resolution";
import type { Span } from "../text/span";
import { applyEdit, type Edit, narrowEdit } from "./edits";
import { Results } from "./results";

const EVERYWHERE = { start: 0, end: Infinity };
const LINE = `姉は来た。${"　".repeat(400)}座った。`;
const TEXT = new Array<string>(6).fill(LINE).join("\n");

function spansOf(text: string, pattern: RegExp): Span[] {
  return [...text.matchAll(pattern)].map(({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
  }));
}

const linesOf = (text: string): Span[] => spansOf(text, /.+/g);

/** Each line is a section, in which 座った has the subject 姉. */
function analysed(): Results {
  const results = new Results();
  results.setOutline(linesOf(TEXT));
  for (const [index, { start, end }] of linesOf(TEXT).entries()) {
    const resolution: Resolution = {
      predicate: { start: end - 4, end: end - 1 },
      subject: { kind: "text", start, end: start + 1, label: "姉" },
      confidence: 1,
      clause: { start: end - 4, end: end - 1 },
      sentence: { start: start + 5, end },
      role: "main",
      quoted: false,
      alternatives: [],
    };
    results.setFound(index, {
      analysis: { ...NO_ANALYSIS, resolutions: [resolution] },
      digest: `digest ${index}`,
    });
  }
  return results;
}

describe("an edit", () => {
  it("never leaves a resolution on another word, and drops only those that it touches", () => {
    const step = fc.record({
      near: fc.nat(11),
      offset: fc.integer({ min: -6, max: 6 }),
      length: fc.oneof(fc.nat(3), fc.nat(900)),
      text: fc.constantFrom("", "あ", "\n", "座", "あ\nい"),
      isOutlined: fc.boolean(),
    });
    const property = fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
      const results = analysed();
      let text = TEXT;
      // The oracle: the same text, in which the predicates that are to survive read ###.
      let marked = TEXT.replaceAll("座った", "###");
      for (const { near, offset, length, text: typed, isOutlined } of steps) {
        const landmark = spansOf(text, /姉|座った/g)[near]?.start ?? 0;
        const start = Math.max(0, Math.min(text.length, landmark + offset));
        const edit: Edit = { start, end: Math.min(text.length, start + length), text: typed };
        marked = marked.replace(/###/g, (mark, at: number) =>
          at <= edit.end && edit.start <= at + 3 ? "..." : mark,
        );
        [text, marked] = [applyEdit(text, edit), applyEdit(marked, edit)];
        results.edit(edit);
        if (isOutlined) results.setOutline(linesOf(text));

        const predicates = results
          .analysisIn(EVERYWHERE)
          .resolutions.map(({ predicate }) => predicate);
        expect(predicates).toEqual(spansOf(marked, /###/g));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("moves an antecedent apart from its predicate, and keeps one that is rewritten", () => {
    const results = analysed();
    results.edit({ start: 0, end: 1, text: "お姉さん" });
    results.edit({ start: 0, end: 0, text: "朝、" });
    results.edit({ start: 7, end: 7, text: "駅に" });
    expect(results.analysisIn(EVERYWHERE).resolutions.slice(0, 2)).toMatchObject([
      { subject: { start: 2, end: 6 }, predicate: { start: LINE.length - 4 + 7 } },
      { subject: { start: LINE.length + 1 + 7 } },
    ]);
  });

  it("leaves a distant section its digest, by which it is confirmed", () => {
    const results = analysed();
    const edit = { start: 0, end: 0, text: "朝、" };
    const lines = linesOf(applyEdit(TEXT, edit));
    results.edit(edit);
    results.setOutline(lines);
    expect([results.digestOf(0), results.digestOf(5)]).toEqual([undefined, "digest 5"]);

    results.setFound(5, { digest: "digest 5" });
    const fresh = lines.filter((line) => results.isFresh(line));
    expect(fresh.map((line) => results.analysisIn(line).resolutions.length)).toEqual([1]);
  });

  it("leaves nothing fresh, but makes only the sections near it due", () => {
    const results = analysed();
    const edit = { start: 0, end: 0, text: "朝、" };
    const lines = linesOf(applyEdit(TEXT, edit));
    results.edit(edit);
    results.setOutline(lines);
    expect(lines.filter((line) => results.isFresh(line))).toEqual([]);
    expect(results.progress).toEqual({ done: 4, total: 6 });
    expect([results.nextDue(0), results.nextDue(TEXT.length)]).toEqual([0, 1]);
  });
});

describe("narrowEdit", () => {
  it("finds the one key in a text that was sent whole", () => {
    const edit = narrowEdit("姉は来た。", { start: 0, end: 5, text: "姉は来ない。" });
    expect(edit).toEqual({ start: 3, end: 4, text: "ない" });
  });

  it("never changes the effect", () => {
    const text = fc.string({ unit: fc.constantFrom("a", "b", "😀"), maxLength: 6 });
    const property = fc.property(text, text, text, text, (before, removed, after, typed) => {
      const source = before + removed + after;
      const edit = { start: before.length, end: before.length + removed.length, text: typed };
      expect(applyEdit(source, narrowEdit(source, edit))).toBe(before + typed + after);
    });
    fc.assert(property, { seed: 1 });
  });
});

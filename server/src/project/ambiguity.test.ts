import { describe, expect, it } from "vitest";
import { resolutionWith } from "../ide/resolution.fixture";
import type { Subject } from "../subjects/resolution";
import { rivalOf } from "./ambiguity";

const noun = (label: string, entity?: string): Subject => ({
  kind: "text",
  start: 0,
  end: 1,
  label,
  entity,
});

function hasRival(subject: Subject, other: Subject, confidence = 0.5, second = 0.4) {
  const alternatives = [{ subject: other, confidence: second }];
  return rivalOf(resolutionWith({ subject, confidence, alternatives })) !== undefined;
}

describe("a rival", () => {
  it("is someone else", () => {
    expect(hasRival(noun("父"), noun("叔父"))).toBe(true);
    expect(hasRival(noun("田中さん"), noun("田中"))).toBe(false);
    expect(hasRival(noun("彼", "田中"), noun("田中"))).toBe(false);
    expect(hasRival(noun("私"), { kind: "author" })).toBe(false);
    expect(hasRival(noun("70代男性"), noun("男性"))).toBe(false);
  });

  it.each([
    ["far behind", 0.8, 0.3],
    ["unlikely", 0.2, 0.1],
    ["so sure that both must be right", 0.8, 0.8],
  ])("is not %s", (_, first, second) => {
    expect(hasRival(noun("姉"), noun("弟"), first, second)).toBe(false);
  });
});

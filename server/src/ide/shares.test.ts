import { expect, it } from "vitest";
import { evidenceWith } from "./resolution.fixture";
import { sharesOf, totalOf } from "./shares";

it("splits the margin over the runner-up into parts that sum to it", () => {
  const evidence = evidenceWith();
  const rivalLogit = evidence.columns.reduce((sum, c) => sum + c.rivalTerm, evidence.rivalBias);
  const { choice } = sharesOf(evidence);
  expect(choice.map(({ id, value, columns }) => [id, value, columns.length])).toEqual([
    ["BASE", 2, 1],
    ["SURFSEQ", -0.75, 3],
    ["DEPTREE", 1, 4],
    ["bias", 0.5, 0],
  ]);
  expect(totalOf(choice)).toBe(evidence.logit - rivalLogit);
});

it("gives PREDCONTEXT its own terms, as they cancel between candidates", () => {
  expect(sharesOf(evidenceWith()).omission).toMatchObject({ id: "PREDCONTEXT", value: 1.5 });
});

it("leaves out a bias that both candidates have", () => {
  const { choice } = sharesOf({ ...evidenceWith(), rivalBias: 0.5 });
  expect(choice.map(({ id }) => id)).not.toContain("bias");
});

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { AnchoredText } from "../annotations/anchors";
import { putDecision } from "../annotations/edits";
import { annotationPath } from "../annotations/paths";
import { updateAnnotations } from "../annotations/store";
import { storedDecisions } from "./stored-decisions";

const SOURCE = "来た。見た。勝った。";
const folder = mkdtempSync(join(tmpdir(), "shugo-"));
const path = join(folder, "a.txt");
afterAll(() => rmSync(folder, { recursive: true }));

beforeAll(async () => {
  const starts = { aoi: [0, 3], gold: [0], me: [0, 3], ren: [0, 6] };
  for (const [note, own] of Object.entries(starts)) {
    for (const start of own) {
      const predicate = { start, end: start + 2 };
      const decision = {
        predicate,
        verdict: "stated",
        answers: [],
        suggested: false,
        note,
      } as const;
      await updateAnnotations(annotationPath(path, note), (lines) =>
        putDecision(lines, new AnchoredText(SOURCE), decision),
      );
    }
  }
});

it.each([
  [undefined, "me me ren"],
  ["", "me me ren"],
  ["aoi", "aoi aoi ren"],
  ["kei", "gold me ren"],
])("gives the user %j the decisions of %s", async (user, expected) => {
  const decisions = await storedDecisions(path, SOURCE, user);
  expect(decisions.map(({ note }) => note).join(" ")).toBe(expected);
});

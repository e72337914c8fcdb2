import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { AnchoredText } from "./anchors";
import { labellersAmong, placeDismissals, putDismissal } from "./dismissals";
import { putDecision, removeDecision } from "./edits";
import { formatAnnotations, parseAnnotations } from "./format";
import { annotationFilesIn } from "./paths";
import { findStrays } from "./renames";
import { decided, spanOf } from "./texts.fixture";

const SOURCE = "姉は弟を駅まで送った。ホームで長いこと手を振った。";
const text = new AnchoredText(SOURCE);
const predicate = spanOf(SOURCE, "振った");
const dismissed = putDismissal([], text, predicate, "ambiguous");
const labelled = putDecision(dismissed, text, decided(predicate, "unsure"));

const folder = mkdtempSync(join(tmpdir(), "shugo-"));
afterAll(() => rmSync(folder, { recursive: true }));
const contents = {
  aoi: formatAnnotations(dismissed),
  ben: formatAnnotations(labelled),
  cy: "damaged",
};
for (const [name, content] of Object.entries(contents)) {
  writeFileSync(join(folder, `gone.txt.${name}.shugo.jsonl`), content);
}

describe("a dismissal", () => {
  it("follows its predicate through edits elsewhere, and lapses with it", () => {
    const stored = parseAnnotations(formatAnnotations(dismissed), "sample");
    const edited = `犬が尾を振った。\r\n${SOURCE.replace("駅", "空港")}雨だった。`;
    const start = edited.lastIndexOf("振った");
    expect(placeDismissals(stored, new AnchoredText(edited))).toEqual([{ start, end: start + 3 }]);
    expect(placeDismissals(stored, new AnchoredText(SOURCE.replace("振った", "見た")))).toEqual([]);
  });

  it("outlasts a decision on its predicate", () => {
    expect(removeDecision(labelled, text, predicate)).toEqual(dismissed);
  });

  it("makes nobody a labeller", async () => {
    const labellers = await labellersAmong(await annotationFilesIn(folder));
    expect(labellers.map(({ annotator }) => annotator)).toEqual(["ben", "cy"]);
  });

  it("shows whose file a rename left behind", async () => {
    const strays = await findStrays(await annotationFilesIn(folder), text);
    expect(strays.map(({ annotator }) => annotator)).toEqual(["aoi", "ben"]);
  });
});

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { SAMPLE_KNP } from "./knp.fixture";
import { readSplit } from "./splits";

it("reads only the documents that a split lists, from both corpora", () => {
  const folder = mkdtempSync(join(tmpdir(), "shugo-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries({
    "KWDLC/id/split_for_pas/dev.id": "web1\n",
    "KWDLC/knp/web/web1.knp": SAMPLE_KNP,
    "KWDLC/knp/web/web2.knp": SAMPLE_KNP,
    "WikipediaAnnotatedCorpus/id/dev.id": "wiki1\n",
    "WikipediaAnnotatedCorpus/knp/wiki/wiki1.knp": SAMPLE_KNP,
  })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  expect(readSplit(folder, "dev").map(({ id }) => id)).toEqual(["web1", "wiki1"]);
});

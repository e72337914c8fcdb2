import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { Configs } from "./configs";
import { documentsIn } from "./folders";

const folder = mkdtempSync(join(tmpdir(), "shugo-"));
afterAll(() => rmSync(folder, { recursive: true }));

it("finds documents in any case, and leaves a broken link to whoever reads it", async () => {
  for (const name of ["a.Rmd", "b.TXT", "c.docx", "~$c.docx", ".d.txt", "e.png"]) {
    writeFileSync(join(folder, name), "");
  }
  symlinkSync(join(folder, "gone"), join(folder, "link.txt"));
  const found = await documentsIn(folder, new Configs());
  expect(found.map((path) => basename(path))).toEqual(["a.Rmd", "b.TXT", "c.docx", "link.txt"]);
});

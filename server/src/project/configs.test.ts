import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { Configs } from "./configs";

const folder = mkdtempSync(join(tmpdir(), "shugo-"));
afterAll(() => rmSync(folder, { recursive: true }));

it.each([
  ["小説", true],
  ["./小説/", true],
  ["/小説", true],
  ["小説\\*.txt", true],
  ["小説/かぐや(改).txt".normalize("NFD"), true],
  ["小説/かぐや\\(改\\).txt", true],
  ["小説\\かぐや(改).txt", true],
  ["**/*.txt", true],
  [".", true],
  ["/", true],
  ["*.txt", false],
  ["小", false],
])("takes %j to match a file in a folder: %s", async (glob, matches) => {
  const config = { cast: [{ name: "姫", files: [glob] }] };
  writeFileSync(join(folder, "shugo.json"), JSON.stringify(config));
  const { cast } = await new Configs().ofDocument(join(folder, "小説", "かぐや(改).txt"));
  expect(cast.length > 0).toBe(matches);
});

it("expects a heading only in a file that its narrator names in full", async () => {
  const files = { 上: undefined, 中: ["*.txt"], 下: ["./a\\(1\\).txt"], 続: ["b.txt"] };
  const narrators = Object.entries(files).map(([heading, files]) => ({
    name: "姫",
    heading,
    files,
  }));
  writeFileSync(join(folder, "shugo.json"), JSON.stringify({ narrators }));
  const config = await new Configs().ofDocument(join(folder, "a(1).txt"));
  expect(config.expectedHeadings).toEqual(["下"]);
});

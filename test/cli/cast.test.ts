import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../lsp/installation";
import { PLAIN, PLAIN_DRAWN } from "../lsp/texts";

function analyze(files: Record<string, string>, ...args: string[]) {
  const cwd = temporaryFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  return spawnSync("node", [resolve("dist/cli.js"), "analyze", ...args], { cwd, encoding: "utf8" });
}

it("uses the cast and the narrators of the nearest shugo.json above each file", () => {
  const config = {
    cast: [{ name: "花", aliases: ["姉"] }],
    narrators: [
      { name: "先生", files: ["novel/2.md"], heading: "手紙" },
      { name: "母", files: ["novel/2.md"], heading: "返事" },
    ],
  };
  const own = PLAIN.replace("姉", "私");
  const files = {
    "shugo.json": JSON.stringify(config),
    "novel/1.txt": PLAIN,
    "novel/2.md": `${own}\n\n## 手紙\n\n${own}`,
  };
  const { stdout, stderr, status } = analyze(files, "novel/1.txt", "novel/2.md");
  expect(stderr).toMatch(/^shugo: novel.2\.md: No line is the heading "返事".*\n$/);
  expect(status).toBe(0);
  expect(stdout).toContain(PLAIN_DRAWN.replaceAll("(姉が)", "(花が)"));
  expect(stdout.match(/[^(=]+(?=が\)座った)/g)).toEqual(["花", "私", "先生"]);
});

it("refuses a bad shugo.json, and says where the mistake is", () => {
  const files = { "shugo.json": '{\n"narrators": [{ "name": "" }] }', "a.txt": PLAIN };
  const { stdout, stderr, status } = analyze(files, "a.txt");
  expect([stdout, status === 0]).toEqual(["", false]);
  expect(stderr).toMatch(/shugo\.json, line 2: narrators\.0\.name/);
});

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, describe, expect, it } from "vitest";

const TEXT = "姉は駅で切符を買った。改札を通って、ベンチに座った。";
const FILLED = "姉は駅で切符を買った。改札を(姉が)通って、ベンチに(姉が)座った。\n";

const folder = mkdtempSync(join(tmpdir(), "shugo-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function analyze(args: string[], input = "") {
  return spawnSync("node", ["dist/cli.js", "analyze", ...args], { input, encoding: "utf8" });
}

const parseLines = (output: string) =>
  output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("shugo analyze", () => {
  it("fills the subjects in", () => {
    expect(analyze(["-"], TEXT)).toMatchObject({ stdout: FILLED, stderr: "", status: 0 });
  });

  it("gives offsets into each file as decoded, in the format that its extension picks", () => {
    const utf16 = file("a.txt", Buffer.from(`\ufeff${TEXT}`, "utf16le"));
    const markdown = file("b.md", `> ${TEXT}\n\n\`\`\`\n${TEXT}\n\`\`\`\n`);
    const hintsAt = (by: number) =>
      [14, 22].map((start) => ({
        predicate: { start: start + by, end: start + by + 3 },
        subject: { kind: "text", start: by, end: by + 1, label: "姉" },
      }));

    expect(parseLines(analyze(["--json", utf16, markdown]).stdout)).toMatchObject([
      { id: utf16, hints: hintsAt(0) },
      { id: markdown, hints: hintsAt(2) },
    ]);
  });

  it("leaves out hints below --min-confidence, which must be a probability", () => {
    expect(analyze(["--min-confidence", "1", "-"], TEXT).stdout).toBe(`${TEXT}\n`);
    const refused = analyze(["--min-confidence", "80", "-"], TEXT);
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("from 0 to 1") });
  });

  it("reports each unreadable file by name, and analyses the rest", () => {
    const missing = join(folder, "missing.txt");
    const binary = file(
      "photo.txt",
      Uint8Array.from({ length: 999 }, (_, i) => i * 7),
    );
    const empty = mkdtempSync(join(folder, "empty-"));
    const { stdout, stderr, status } = analyze([empty, missing, binary, file("c.txt", TEXT)]);

    expect(stderr.trim().split("\n")).toEqual([
      `shugo: ${empty}: The folder has no document of a known format.`,
      `shugo: ${missing}: no such file or directory`,
      expect.stringContaining(`shugo: ${binary}: The file holds binary data`),
    ]);
    expect(stdout).toContain(FILLED);
    expect(status).toBe(2);
  });

  it("answers JSONL in order, and names each bad line", () => {
    const lines = [{ id: "a", text: TEXT, other: 1 }, { id: "b" }, { id: 3, text: "English." }];
    const input = `\ufeff${lines.map((line) => JSON.stringify(line)).join("\r\n")}\r\n\r\n{oops`;
    const { stdout, stderr, status } = analyze(["--jsonl", "-"], input);

    expect(parseLines(stdout).map(({ id, hints }) => [id, hints.length])).toEqual([
      ["a", 2],
      [3, 0],
    ]);
    expect(stderr.trim().split("\n")).toEqual([
      'shugo: standard input, line 2: "text" must be a string.',
      "shugo: standard input, line 5: The line is not valid JSON.",
    ]);
    expect(status).toBe(2);
  });

  it("ends quietly when its reader does", async () => {
    const many = file("many.jsonl", `${JSON.stringify({ id: 1, text: TEXT })}\n`.repeat(5000));
    const child = spawn("node", ["dist/cli.js", "analyze", "--jsonl", many]);
    child.stdout.once("data", () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);

    expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
  });
});

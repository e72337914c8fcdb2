import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { readGoldFile } from "../../server/src/cli/gold-input";
import type { Resolution } from "../../server/src/subjects/resolution";
import { BUILT, copyInstallation, restore } from "../lsp/installation";

const CLEAR = "姉は駅で切符を買った。改札を通って、ベンチに座った。";
const FILLED = "姉は駅で切符を買った。改札を(姉が)通って、ベンチに(姉が)座った。\n";
/** Enough prose that some of its readings are doubtful. */
let prose: string;
beforeAll(async () => {
  const documents = await readGoldFile("models/data/dev/news.jsonl");
  prose = documents
    .map(({ text }) => text)
    .join("\n")
    .slice(0, 2000);
});

function analyze(args: string[], input: string, root = BUILT) {
  const command = [join(root, "dist/cli.js"), "analyze", ...args, "-"];
  return spawnSync("node", command, { input, encoding: "utf8" });
}

function predicatesHinted(decoder: string): number[] {
  const args = ["--decoder", decoder, "--min-confidence", "0", "--jsonl"];
  const { stdout } = analyze(args, JSON.stringify({ id: "a", text: prose }));
  return JSON.parse(stdout).hints.map(({ predicate }: Resolution) => predicate.start);
}

describe("shugo analyze --decoder", () => {
  it("fills clear subjects in with the integer program", () => {
    const result = analyze(["--decoder", "ilp"], CLEAR);
    expect(result).toMatchObject({ stdout: FILLED, stderr: "", status: 0 });
  });

  it("lets the program drop readings that the greedy decoder keeps", () => {
    const [greedy, ilp] = [predicatesHinted("greedy"), predicatesHinted("ilp")];
    expect(greedy).toEqual(expect.arrayContaining(ilp));
    expect(ilp.length).toBeGreaterThan(0);
    expect(ilp.length).toBeLessThan(greedy.length);
  });

  it("needs the solver only for the program, and says when it is missing", () => {
    const root = copyInstallation();
    for (const part of ["dist/cli.js", "dist/job.js"]) restore(root, part);
    expect(analyze(["--decoder", "greedy"], CLEAR, root).stdout).toBe(FILLED);
    const { stdout, stderr, status } = analyze(["--decoder", "ilp"], CLEAR, root);
    expect(stderr).toMatch(/^[^\n]*The HiGHS solver is missing or damaged[^\n]*\n$/);
    expect(stdout).toBe("");
    expect(status).not.toBe(0);
  });

  it("lists the decoders when given another", () => {
    expect(analyze(["--decoder", "beam"], CLEAR).stderr).toContain("greedy, ilp");
  });
});

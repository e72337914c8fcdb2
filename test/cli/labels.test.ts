import { spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import type { Decision } from "../../server/src/annotations/decision";
import { formatAnnotations } from "../../server/src/annotations/format";
import {
  annotate,
  decided,
  mention,
  omitted,
  spanOf,
  STORY,
} from "../../server/src/annotations/texts.fixture";

const bought = decided(spanOf(STORY, "買った"), "stated");
const sat = omitted(spanOf(STORY, "座った"), mention(STORY, "姉"));
const rode = (name: string) => omitted(spanOf(STORY, "乗った"), mention(STORY, name));

let folder: string;
const read = (name: string) => readFileSync(join(folder, name), "utf8");
const write = (name: string, content: string) => writeFileSync(join(folder, name), content);

function label(annotator: string, ...decisions: Decision[]) {
  write(
    `team/story.txt.${annotator}.shugo.jsonl`,
    formatAnnotations(annotate(STORY, ...decisions)),
  );
}

function shugo(line: string) {
  const args = [resolve("dist/cli.js"), ...line.split(" ")];
  return spawnSync("node", args, { cwd: folder, encoding: "utf8" });
}

function expectFailure(line: string, message: string) {
  expect(shugo(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "shugo-"));
  mkdirSync(join(folder, "team"));
  write("team/story.txt", STORY);
  label("aoi", bought, sat, rode("姉"));
  label("ren", bought, sat, rode("弟"));
});
afterEach(() => rmSync(folder, { recursive: true }));

describe("shugo decisions", () => {
  it("lists decisions by place, then orphans", () => {
    write("team/story.txt", STORY.replace("買った", "求めた"));
    const { stdout } = shugo("decisions team/story.txt.aoi.shugo.jsonl");
    expect(stdout).toContain("story.txt:1:24: 座った: omitted 姉\n");
    expect(stdout).toMatch(/^orphan .*切符を\[買った\].*: stated$/m);
    expect(
      JSON.parse(shugo("decisions --json team/story.txt.aoi.shugo.jsonl").stdout),
    ).toMatchObject({
      annotator: "aoi",
      decisions: [{ ...sat, predicate: { text: "座った" } }, rode("姉")],
      orphans: [{ reason: "predicate", decision: { verdict: "stated" } }],
    });
  });

  it("reports a damaged file by line, and lists the others", () => {
    write("team/story.txt.aoi.shugo.jsonl", `${formatAnnotations([])}=======\n`);
    expect(shugo("decisions team")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("aoi.shugo.jsonl, line 2: This is a merge conflict marker"),
      stdout: expect.stringContaining("by ren: 3 decisions"),
    });
  });

  it("notices a rename, and follows it when asked", () => {
    renameSync(join(folder, "team/story.txt"), join(folder, "team/tale.txt"));
    expectFailure("decisions team/tale.txt", "story.txt, renamed");
    expectFailure("agreement team", "--adopt");
    expect(shugo("decisions --adopt team/tale.txt").stdout).toContain(
      "tale.txt, by ren: 3 decisions",
    );
  });
});

describe("shugo agreement", () => {
  it("gives the figures and the disagreements, leaving gold out", () => {
    label("gold", bought);
    expect(JSON.parse(shugo("agreement --json team").stdout)).toMatchObject({
      annotators: ["aoi", "ren"],
      compared: 3,
      raw: expect.closeTo(2 / 3),
      alpha: expect.closeTo(6 / 11),
      disagreements: [{ decisions: [{ annotator: "aoi", ...rode("姉") }, rode("弟")] }],
    });
    expect(shugo("agreement team").stdout).toContain(
      ":2:15: 乗った\n  aoi: omitted 姉\n  ren: omitted 弟\n",
    );
  });

  it("needs two annotators", () => {
    expectFailure("agreement team/story.txt.aoi.shugo.jsonl", "two annotators");
  });
});

describe("shugo export and import", () => {
  it.each([
    ["brat", "out"],
    ["knp", "out"],
    ["jsonl", "out.jsonl"],
  ])("carry decisions through %s", (format, out) => {
    expect(shugo(`export team --annotator ren --to ${format} --out ${out}`).status).toBe(0);
    expect(shugo(`import ${out} --out back`).stdout).toBe("Imported 3 decisions on 1 document.\n");
    expect(shugo("decisions back").stdout).toMatch(
      /by gold.*stated.*座った.*omitted 姉.*乗った.*omitted 弟/s,
    );
  });

  it("export gold's decisions, or ask whose", () => {
    expectFailure("export team --to jsonl", "Choose one of aoi, ren");
    label("gold", sat);
    expect(JSON.parse(shugo("export team --to jsonl").stdout)).toMatchObject({
      id: "story",
      partial: true,
      predicates: [{ kind: "document" }],
    });
  });

  it("overwrite nothing", () => {
    const before = read("team/story.txt.aoi.shugo.jsonl");
    shugo("export team --annotator ren --to jsonl --out ren.jsonl");
    expectFailure("import ren.jsonl --annotator aoi --out team", "left as it is");
    expectFailure("export team --annotator aoi --to jsonl --out ren.jsonl", "left as it is");
    expect(read("team/story.txt.aoi.shugo.jsonl")).toBe(before);
  });

  it("keep an id from naming another folder, and name a bad line", () => {
    const line = JSON.stringify({ id: "../a", text: "来た。", sentences: [], predicates: [] });
    write("in.jsonl", `${line}\n{"id":"b"}\n`);
    expectFailure("import in.jsonl --out back", 'in.jsonl, line 2: "text"');
    expect(read("back/_._a.txt")).toBe("来た。");
  });
});

describe("shugo evaluate", () => {
  it("scores a team's labels as it does their JSONL, and draws a line for each", () => {
    label("gold", bought, sat);
    shugo("export team --to jsonl --out gold.jsonl");
    const { stdout } = shugo("evaluate --json --curve curve.svg team gold.jsonl");
    const [team, jsonl] = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(Object.keys(team)).toEqual([
      "input",
      "sentence",
      "document",
      "exophoric",
      "all",
      "needless",
    ]);
    expect(team.all).toMatchObject({ gold: 1, hints: 1 });
    expect(team.input).toBe("team");
    expect(jsonl).toEqual({ ...team, input: "gold.jsonl" });
    expect(read("curve.svg").match(/<polyline/g)).toHaveLength(2);
  });

  it.each(["evaluate --annotator aoi team", "analyze team/story.txt"])(
    "checks --model in %s",
    (line) => {
      cpSync("models/manifest.json", join(folder, "model/manifest.json"));
      const { status, stderr } = shugo(`${line} --model model`);
      expect([status, stderr]).toEqual([2, expect.stringContaining("is missing. Give --model")]);
    },
  );
});

import { execFile } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { AnchoredText } from "./anchors";
import { formatAnnotations } from "./format";
import { annotationFilesIn, annotationFilesOf, annotationPath } from "./paths";
import { adopt, findStrays, followRename } from "./renames";
import { readAnnotations, updateAnnotations } from "./store";
import { annotate, decided, spanOf, STORY } from "./texts.fixture";

let folder: string;
let document: string;
let path: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "shugo-"));
  document = join(folder, "story.txt");
  path = annotationPath(document, "aoi");
});
afterEach(() => {
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

const stated = (words: string) => annotate(STORY, decided(spanOf(STORY, words), "stated"));
const add = (words: string, to = path) =>
  updateAnnotations(to, (all) => [...all, ...stated(words)]);
const wordsIn = async (file: string) =>
  (await readAnnotations(file)).map(({ decision }) => decision?.predicate.text);

describe("updateAnnotations", () => {
  it("applies changes in the order asked, and leaves only the file", async () => {
    await Promise.all([
      add("来た"),
      updateAnnotations(path, () => []),
      add("座った"),
      add("買った"),
    ]);
    expect(await wordsIn(path)).toEqual(["買った", "座った"]);
    expect(readdirSync(folder)).toEqual(["story.txt.aoi.shugo.jsonl"]);
  });

  it("loses nothing to another process", async () => {
    const script = `
      const { updateAnnotations } = require("./server/src/annotations/store.ts");
      const [, path, type] = process.argv;
      for (let n = 0; n < 15; n++) {
        updateAnnotations(path, (all) => [...all, { json: JSON.stringify({ type, n }) }]);
      }`;
    const run = (name: string) =>
      promisify(execFile)(process.execPath, ["-r", "tsx/cjs", "-e", script, path, name]);
    await Promise.all([run("one"), run("two")]);
    expect(await readAnnotations(path)).toHaveLength(30);
  });

  it("keeps what git writes meanwhile", async () => {
    const pull = vi.fn().mockImplementationOnce(() => {
      writeFileSync(path, formatAnnotations(stated("買った")));
    });
    await updateAnnotations(path, (all) => {
      pull();
      return [...all, ...stated("来た")];
    });
    expect(await wordsIn(path)).toEqual(["買った", "来た"]);
  });

  it("takes over the lock of a process that was killed", async () => {
    mkdirSync(`${path}.lock`);
    utimesSync(`${path}.lock`, 0, 0);
    await add("来た");
    expect(await wordsIn(path)).toEqual(["来た"]);
  });

  it("keeps the old file when the disk fills, and goes on when there is room", async () => {
    await add("買った");
    const handle = await open(path);
    await handle.close();
    vi.spyOn(Object.getPrototypeOf(handle) as FileHandle, "writeFile").mockImplementationOnce(
      async function (this: FileHandle) {
        await this.write("{");
        throw new Error("ENOSPC");
      },
    );
    await expect(add("座った")).rejects.toThrow("ENOSPC");
    await add("来た");
    expect(await wordsIn(path)).toEqual(["買った", "来た"]);
    expect(readdirSync(folder)).toHaveLength(1);
  });

  it.each([
    ["conflict markers", Buffer.from("<<<<<<< HEAD\n")],
    ["bytes that are not UTF-8", Buffer.from('{"type":"other","text":"\x82\xa0"}', "latin1")],
  ])("never overwrites a file with %s", async (_, line) => {
    const bytes = Buffer.concat([Buffer.from(formatAnnotations([])), line]);
    writeFileSync(path, bytes);
    await expect(add("来た")).rejects.toThrow("line 2");
    expect(readFileSync(path)).toEqual(bytes);
  });
});

describe("a renamed document", () => {
  it("takes every annotator's file along, and joins any that is there", async () => {
    const renamed = join(folder, "tale.md");
    await add("来た");
    await add("来た", annotationPath(document, "蓮"));
    await add("買った", annotationPath(renamed, "aoi"));
    await followRename(document, renamed);
    expect(await annotationFilesOf(document)).toEqual([]);
    expect(await annotationFilesOf(renamed)).toMatchObject([
      { annotator: "aoi" },
      { annotator: "蓮" },
    ]);
    expect(await wordsIn(annotationPath(renamed, "aoi"))).toEqual(["買った", "来た"]);
  });

  it("is known by its text, but a copy or another text is not taken for it", async () => {
    const straysFor = async (source: string) =>
      findStrays(await annotationFilesIn(folder), new AnchoredText(source));
    await add("来た");
    writeFileSync(document, STORY);
    expect(await straysFor(STORY)).toEqual([]);

    rmSync(document);
    expect(await straysFor("弟が遅れて来た。")).toEqual([]);
    await adopt(await straysFor(`題\n${STORY}`), join(folder, "tale.txt"));
    expect(readdirSync(folder)).toEqual(["tale.txt.aoi.shugo.jsonl"]);
  });
});

it.each(["", "a.b", "../a", "a b"])("refuses %j as an annotator's name", (name) => {
  expect(() => annotationPath(document, name)).toThrow("annotator's name");
});

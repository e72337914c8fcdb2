import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { decodeHTML } from "entities";
import { afterAll, beforeAll, beforeEach, expect, it } from "vitest";
import { type EditorBuffer, markdownOf } from "./buffer";
import { ALL_HINTS, Editor } from "./editor";
import { temporaryFolder } from "./installation";
import { PLAIN, PLAIN_DRAWN } from "./texts";

const HANA = { name: "花", aliases: ["姉"], english: "Hana", pronoun: "she" };
const NAMED = PLAIN_DRAWN.replaceAll("(姉が)", "(花が)");

let editor: Editor;
let folder: string;
beforeAll(async () => {
  editor = await Editor.start({ settings: ALL_HINTS });
});
afterAll(() => editor.quit());
beforeEach(() => {
  folder = temporaryFolder();
  editor.messages.length = 0;
});

function configure(config: object | string): void {
  const text = typeof config === "string" ? config : JSON.stringify(config);
  writeFileSync(join(folder, "shugo.json"), text);
}

function open(text: string, name = "a.txt"): EditorBuffer {
  return editor.open(text, "plaintext", pathToFileURL(join(folder, name)).href);
}

it("labels an alias by its name as soon as the list has it, and glosses it", async () => {
  const buffer = open(PLAIN);
  expect(await buffer.drawn()).toBe(PLAIN_DRAWN);
  configure({ cast: [HANA] });
  expect(await buffer.drawn()).toBe(NAMED);
  const hover = await buffer.hover(buffer.rangeOf("座った").start);
  expect(decodeHTML(markdownOf(hover?.contents))).toContain("(Hana, she)");
});

it("keeps a rare name whole", async () => {
  const buffer = open(PLAIN.replace("姉", "とらのすけ"));
  expect(await buffer.drawn()).not.toContain("(とらのすけが)");
  configure({ cast: [{ name: "とらのすけ" }] });
  expect(await buffer.drawn()).toBe(PLAIN_DRAWN.replaceAll("姉", "とらのすけ"));
});

it("applies a character only in their own files", async () => {
  configure({ cast: [{ ...HANA, files: ["novel"] }] });
  expect(await open(PLAIN, "novel/1.txt").drawn()).toBe(NAMED);
  expect(await open(PLAIN, "essay.txt").drawn()).toBe(PLAIN_DRAWN);
});

it("changes the narrator at a heading", async () => {
  configure({ narrators: [{ name: "学生" }, { name: "先生", heading: "下 手紙" }] });
  const part = PLAIN.replace("姉", "私");
  const drawn = await open(`${part}\n\n下　手紙\n\n${part}`).drawn();
  expect(drawn.match(/(学生|先生)(?=が\)座った)/g)).toEqual(["学生", "先生"]);
});

it("names a mistake in the file once, and keeps its last good state", async () => {
  configure({ cast: [HANA] });
  const buffer = open(PLAIN);
  await buffer.hints();
  configure('{\n  "cast": [\n    { "nmae": "花" }\n  ]\n}');
  expect([await buffer.drawn(), await buffer.drawn()]).toEqual([NAMED, NAMED]);
  expect(editor.messages).toMatchObject([{ message: expect.stringMatching(/line 3: .*nmae/) }]);
});

it("warns once of a heading that its file lacks, and makes no link of its words", async () => {
  configure({ narrators: [{ name: "先生", files: ["a.txt"], heading: "[下](command:x)" }] });
  const buffer = open(PLAIN);
  expect([await buffer.drawn(), await buffer.drawn()]).toEqual([PLAIN_DRAWN, PLAIN_DRAWN]);
  expect(editor.messages).toMatchObject([
    { message: expect.stringContaining('heading "[下] (command:x)"') },
  ]);
});

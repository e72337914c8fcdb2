import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, beforeEach, expect, it } from "vitest";
import { DECIDE_REQUEST } from "../../server/src/lsp/protocol/labelling";
import * as shugo from "../../server/src/lsp/protocol/writing";
import type { EditorBuffer } from "./buffer";
import { ALL_HINTS, Editor } from "./editor";
import { temporaryFolder } from "./installation";
import { PLAIN, PLAIN_DRAWN } from "./texts";

let editor: Editor;
let folder: string;
let buffer: EditorBuffer;
beforeAll(async () => {
  editor = await Editor.start({ settings: ALL_HINTS });
});
afterAll(() => editor.quit());
beforeEach(() => {
  editor.configure(ALL_HINTS);
  folder = temporaryFolder();
  open(PLAIN);
});

function open(text: string): void {
  const path = join(folder, "a.txt");
  writeFileSync(path, text);
  buffer = editor.open(text, "plaintext", pathToFileURL(path).href);
}

function listAt(word: string): Promise<shugo.Corrections | null> {
  const params = { ...buffer.id, position: buffer.rangeOf(word).start };
  return editor.connection.sendRequest(shugo.CORRECTIONS_REQUEST, params);
}

async function offered(): Promise<readonly shugo.Correction[]> {
  return (await listAt("座った"))?.corrections ?? [];
}

async function choose(wanted: string): Promise<void> {
  const choice = (await offered()).find(({ label }) => label === wanted);
  await editor.connection.sendRequest(DECIDE_REQUEST, choice?.params);
}

const standing = async (): Promise<string[]> =>
  (await offered()).filter(({ current }) => current).map(({ label }) => label);

it("offers the readings first, and every subject once", async () => {
  const corrections = await offered();
  expect(corrections[0]).toMatchObject({
    kind: "reading",
    label: "姉が",
    detail: "姉は駅で切符を買った。",
    range: buffer.rangeOf("姉"),
    current: true,
  });
  expect(corrections.map(({ label }) => label).sort()).toEqual(
    [
      ...["姉", "駅", "切符", "改札", "ベンチ", "筆者", "読者", "誰か", "何か"].map(
        (w) => `${w}が`,
      ),
      ...["The subject is stated", "No subject"],
    ].sort(),
  );
});

it("takes the nearest predicate of the cursor's sentence", async () => {
  expect((await listAt("チに"))?.predicate.text).toBe("座った");
  expect((await listAt("札を"))?.predicate.text).toBe("通って");
  expect(await listAt("駅")).toBeNull();
});

it("stores a choice without an annotator's name, for the hints and the command line", async () => {
  await choose("筆者が");
  expect(readdirSync(folder)).toEqual(["a.txt", "a.txt.me.shugo.jsonl"]);
  expect(await buffer.drawn()).toBe(PLAIN_DRAWN.replace("(姉が)座", "【筆者が】座"));
  expect(await standing()).toEqual(["筆者が"]);
  const cli = spawnSync("node", ["dist/cli.js", "analyze", join(folder, "a.txt")]);
  expect(String(cli.stdout)).toContain("ベンチに(筆者が)座った");
});

it("takes a hint away, and undoes that even after the user has taken a name", async () => {
  await choose("No subject");
  editor.configure({ ...ALL_HINTS, annotator: "aoi" });
  expect(await buffer.drawn()).toBe(PLAIN_DRAWN.replace("(姉が)座", "座"));
  expect(await standing()).toEqual(["No subject"]);
  await choose("Undo my correction");
  expect(await buffer.drawn()).toBe(PLAIN_DRAWN);
});

it("offers a character who was last named far away, by an alias", async () => {
  const cast = [{ name: "太郎", aliases: ["兄"] }, { name: "花子" }];
  writeFileSync(join(folder, "shugo.json"), JSON.stringify({ cast }));
  open(`兄は寝た。${"\n".repeat(6000)}${"雨が降った。".repeat(120)}\n${PLAIN}`);
  const offers = (await offered()).filter(({ kind }) => kind === "cast");
  expect(offers).toMatchObject([{ label: "太郎が", range: buffer.rangeOf("兄") }]);
  await choose("太郎が");
  expect(await buffer.drawn()).toContain("ベンチに【太郎が】座った");
});

it("writes nothing once the text has changed, and needs a file", async () => {
  const [first] = await offered();
  buffer.replace("駅", "港");
  const correcting = editor.connection.sendRequest(DECIDE_REQUEST, first?.params);
  await expect(correcting).rejects.toThrow("The text has changed");
  buffer = editor.open(PLAIN);
  await expect(listAt("座った")).rejects.toThrow("Save the document");
});

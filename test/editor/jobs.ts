// What a writer, a translator and an editor do through keys, lists, dialogs and the view.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { User } from "../../scripts/editor/user";
import { SAMPLES } from "../analysis/checks.fixture";

const MARKUP = "<img src=x>";

const FILES = {
  "book/姉.txt": "姉は駅で切符を買った。改札を通って、ベンチに座った。\n",
  "book/手記.txt": "第二部\n\n私は窓を開けた。しばらく海を眺めた。\n",
  "book/指摘.txt": SAMPLES.ambiguous.text,
  "long/日記.txt": Array.from({ length: 2000 }, (_, day) => `${day}日目も歩いた。`).join("\n"),
  "shugo.json": `{\n  // 人物\n  "cast": [{ "name": "葵", "english": "${MARKUP}" }]\n}\n`,
};

export async function prepareJobs(workspace: string): Promise<void> {
  for (const folder of ["book", "long"]) await mkdir(join(workspace, folder));
  for (const [name, text] of Object.entries(FILES)) {
    await writeFile(join(workspace, name), text);
  }
}

export const JOBS: Readonly<Record<string, (user: User, workspace: string) => Promise<void>>> = {
  "has offered the tour, which opens beside the sample": async (user) => {
    await user.run("Notifications: Show Notifications");
    await user.page.getByRole("button", { name: "Take the Tour" }).click();
    await user.page.getByRole("heading", { name: "Get Started with Shugo", level: 2 }).waitFor();
    await user.see("岬の灯台");
    await user.run("View: Close All Editor Groups");
  },

  "shows the progress of a long export, and cancels it": async (user) => {
    await user.runOn("long", "Export a Folder");
    await user.accept("How to write", "How confident", "Where to put");
    await user.hear("Filling in subjects");
    await user.page.getByRole("button", { name: "Cancel" }).click();
  },

  "switches the display mode from the status bar": async (user) => {
    await user.open("姉.txt");
    await user.see("(姉が)座った");
    await user.status.click();
    await user.choose("Ambiguous");
    await user.status.getByText("Ambiguous").waitFor();
    await user.see("ベンチに座った");
    await user.status.click();
    await user.choose("Every omitted subject");
    await user.see("(姉が)座った");
  },

  "adds a name to the cast, and keeps the comments": async (user, workspace) => {
    await user.find("姉");
    await user.run("Shugo: Add the Selected Name to the Cast");
    await user.choose("Another name for 葵");
    await user.see("(葵が)座った");
    assert.match(await readFile(join(workspace, "shugo.json"), "utf8"), /\/\/ 人物/);
  },

  "shows who does what, as text, and goes there by key": async (user) => {
    await user.press("Alt+O");
    await user.view.locator("#entities:focus").getByText(MARKUP).waitFor();
    assert.equal(await user.view.locator("img").count(), 0);
    const predicates = user.view.locator("#actions b");
    assert.deepEqual(await predicates.allInnerTexts(), ["買った", "通って", "座った"]);
    await user.press("Enter", "End", "Enter");
    await user.page.getByText("Ln 1, Col 23", { exact: true }).waitFor();
    await user.page.locator(".monaco-editor.focused").waitFor();
  },

  "corrects a hint from the list, and the view follows": async (user) => {
    await user.press("Shift+Alt+Q");
    await user.choose("誰か");
    await user.see("【誰かが】座った");
    await user.view.getByText("葵: left out in 1 of 2").waitFor();
  },

  "sets the narrator from a heading": async (user) => {
    await user.open("手記.txt");
    await user.see("が)眺めた");
    await user.run("Shugo: Set the Narrator");
    await user.choose("第二部");
    await user.choose("葵");
    await user.see("葵が)眺めた");
  },

  "turns checks on, explains a finding, and reports it": async (user, workspace) => {
    await user.open("指摘.txt");
    await user.run("Shugo: Choose Checks");
    await user.accept("Which checks");
    await user.page.locator(".squiggly-info").first().waitFor();
    await user.pause();
    await user.press("Alt+N");
    await user.page.locator(".monaco-hover .marker", { hasText: "ambiguous" }).waitFor();
    await user.run("Shugo: Export a Report");
    await user.choose("CSV · English");
    await user.acceptPath();
    await user.hear("指摘.report.csv");
    const report = await readFile(join(workspace, "book/指摘.report.csv"), "utf8");
    assert.match(report, /^\ufeff.*ambiguous/is);
  },

  "follows a hover's link to a candidate": async (user) => {
    await user.open("手記.txt");
    await user.find("眺めた");
    await user.pause();
    await user.press("ArrowLeft", "ControlOrMeta+K", "ControlOrMeta+I");
    await user.page.locator(".monaco-hover li a").first().click();
    await user.page.getByText("Ln 3, Col 1", { exact: true }).waitFor();
    assert.equal(await user.page.locator(".tab", { hasText: "手記" }).count(), 1);
  },

  // Last, since the copies have the names of their originals.
  "exports a folder with a template and the corrections": async (user, workspace) => {
    await user.runOn("book", "Export a Folder");
    await user.choose("[Melos]");
    await user.accept("How confident", "Where to put");
    await user.hear("Files: 3");
    assert(!existsSync(join(workspace, "long.filled")), "The cancelled export went on.");
    const copy = await readFile(join(workspace, "book.filled/姉.txt"), "utf8");
    assert.match(copy, /\[<img src=x>\].*通って.*\[someone\].*座った/);
  },

  "exports a file as it did the last time": async (user, workspace) => {
    await user.run("Shugo: Export with Subjects");
    await user.accept("How to write", "How confident");
    await user.acceptPath();
    await user.hear("手記.filled.txt");
    assert.match(
      await readFile(join(workspace, "book/手記.filled.txt"), "utf8"),
      /\[<img src=x>\].*眺めた/,
    );
  },
};

import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import * as lsp from "vscode-languageserver/node";
import { spanOf } from "../../server/src/annotations/texts.fixture";
import * as shugo from "../../server/src/lsp/protocol/labelling";
import { at } from "../../server/src/support/arrays";
import { type EditorBuffer, markdownOf } from "./buffer";
import { ALL_HINTS, Editor } from "./editor";
import { temporaryFolder } from "./installation";
import { eventually } from "./processes";
import { PLAIN, PLAIN_DRAWN, story } from "./texts";

const AOI = { ...ALL_HINTS, annotator: "aoi" };
const BLIND = { ...AOI, review: { blind: true } };
const SISTER: shugo.Judgement = {
  verdict: "omitted",
  answers: [{ kind: "text", start: 0, end: 1 }],
};
const AUTHOR: shugo.Judgement = { verdict: "omitted", answers: [{ kind: "author" }] };
const STATED: shugo.Judgement = { verdict: "stated", answers: [] };

let editor: Editor;
let path: string;
let buffer: EditorBuffer;
beforeAll(async () => {
  editor = await Editor.start({ settings: AOI });
});
afterAll(() => editor.quit());
beforeEach(() => {
  editor.configure(AOI);
  editor.messages.length = 0;
  path = join(temporaryFolder(), "物語.txt");
  buffer = openFile(path);
});

const uriOf = (file: string): string => pathToFileURL(file).href;
const fileOf = (annotator: string): string => `${path}.${annotator}.shugo.jsonl`;

function openFile(file: string, text = PLAIN): EditorBuffer {
  writeFileSync(file, text);
  return editor.open(text, "plaintext", uriOf(file));
}

function review(mode: shugo.ReviewMode = "documentOrder"): Promise<shugo.Review> {
  return editor.connection.sendRequest(shugo.REVIEW_REQUEST, { ...buffer.id, mode });
}

function progress(): Promise<shugo.Progress> {
  return editor.connection.sendRequest(shugo.PROGRESS_REQUEST, buffer.id);
}

function decide(word: string, judgement: shugo.Judgement | null, changes = {}): Promise<void> {
  return editor.connection.sendRequest(shugo.DECIDE_REQUEST, {
    ...buffer.id,
    version: buffer.document.version,
    annotator: "aoi",
    predicate: spanOf(buffer.text, word),
    decision: judgement && { ...judgement, suggested: true },
    ...changes,
  });
}

function wordsOf({ items }: shugo.Review): string[] {
  return items.map(({ predicate }) => buffer.text.slice(predicate.start, predicate.end));
}

describe("a review", () => {
  it("suggests an answer for stated and omitted subjects alike", async () => {
    const listed = await review();
    expect(wordsOf(listed)).toEqual(["買った", "通って", "座った"]);
    expect(listed.items.map(({ choices }) => choices[0])).toMatchObject([STATED, SISTER, SISTER]);
  });

  it("can put the least certain first, through a crash and with hints off", async () => {
    await review();
    editor.configure({ ...AOI, enabled: false });
    buffer = openFile(path, story(30));
    const listing = review("leastCertain");
    await editor.probe.killWorker();
    const confidences = (await listing).items.map(({ choices }) => at(choices, 0).confidence ?? 0);
    expect(confidences.length).toBeGreaterThanOrEqual(90);
    expect(confidences).toEqual(confidences.toSorted((a, b) => a - b));
  });

  it("shows its progress, and stops when it is cancelled", async () => {
    buffer = openFile(path, story(500));
    const cancellation = new lsp.CancellationTokenSource();
    editor.connection.onProgress(lsp.WorkDoneProgress.type, "review", (progress) => {
      if (progress.kind === "report" && progress.percentage) cancellation.cancel();
    });
    const params = { ...buffer.id, mode: "documentOrder", workDoneToken: "review" };
    await expect(
      editor.connection.sendRequest(shugo.REVIEW_REQUEST, params, cancellation.token),
    ).rejects.toMatchObject({ code: lsp.LSPErrorCodes.RequestCancelled });
    buffer.close();
  });

  it("says what it needs", async () => {
    await expect(review("adjudication")).rejects.toThrow("two annotators");
    editor.configure({ annotator: "../aoi" });
    await expect(review()).rejects.toThrow("shugo.annotator");
    buffer = editor.open(PLAIN);
    await expect(review()).rejects.toThrow("Save the document");
  });
});

describe("blind mode", () => {
  it("gives away nothing of the model's or of gold's", async () => {
    await decide("通って", AUTHOR, { annotator: "gold" });
    editor.configure(BLIND);
    const { start } = buffer.rangeOf("座った");
    expect(await buffer.hints()).toEqual([]);
    expect([await buffer.hover(start), await buffer.definition(start)]).toEqual([null, null]);
    const listed = await review("leastCertain");
    expect(wordsOf(listed)).toEqual(["買った", "通って", "座った"]);
    const choices = ["切符", "駅", "姉"].map((noun) => ({
      verdict: "omitted",
      answers: [{ kind: "text", ...spanOf(PLAIN, noun) }],
    }));
    const predicate = spanOf(PLAIN, "買った");
    expect(listed.items[0]).toEqual({ predicate, choices, suggested: false });
  });

  it("has the same predicates, however many sections there are", async () => {
    buffer = openFile(path, story(30));
    const predicates = async () => (await review()).items.map(({ predicate }) => predicate);
    const sighted = await predicates();
    editor.configure(BLIND);
    expect(await predicates()).toEqual(sighted);
  });
});

describe("a decision", () => {
  it("is on disk when it is confirmed, and overrides the hint until it is removed", async () => {
    await decide("座った", AUTHOR);
    expect(readFileSync(fileOf("aoi"), "utf8")).toContain('"suggested":true');
    await decide("通って", STATED);
    expect(await buffer.drawn()).toBe(PLAIN.replace("座", "【筆者が】座"));
    const hover = await buffer.hover(buffer.rangeOf("通って").start);
    expect(markdownOf(hover?.contents)).toContain("decided by aoi");
    await decide("座った", null);
    await decide("通って", null);
    expect(await buffer.drawn()).toBe(PLAIN_DRAWN);
  });

  it("is refused for an older text, without an answer, or when it cannot be written", async () => {
    await expect(decide("座った", AUTHOR, { version: 0 })).rejects.toThrow("has changed");
    await expect(decide("座った", { ...AUTHOR, answers: [] })).rejects.toThrow("answers");
    expect(existsSync(fileOf("aoi"))).toBe(false);
    mkdirSync(fileOf("aoi"));
    await expect(decide("座った", AUTHOR)).rejects.toThrow("EISDIR");
  });

  it("follows an edit, and is an orphan to discard once its text is gone", async () => {
    await decide("座った", SISTER);
    buffer.replace("姉", "朝、姉");
    expect(await buffer.drawn()).toContain("【姉が】座った");
    expect(await buffer.definition(buffer.rangeOf("座った").start)).toMatchObject({
      range: buffer.rangeOf("姉"),
    });
    buffer.replace("座った", "寝た");
    const { file, orphans } = at(await progress(), 0);
    expect(orphans).toMatchObject([{ reason: "predicate", text: "座った" }]);
    await editor.connection.sendRequest(shugo.DISCARD_REQUEST, { file, json: orphans[0]?.json });
    expect(await progress()).toMatchObject([{ decided: 0, total: 3, orphans: [] }]);
  });

  it("is redrawn when its file changes, as in a pull", async () => {
    await decide("座った", AUTHOR);
    await buffer.hints();
    writeFileSync(fileOf("aoi"), readFileSync(fileOf("aoi"), "utf8").replace("author", "reader"));
    const { refreshes } = editor;
    await editor.connection.sendNotification(lsp.DidChangeWatchedFilesNotification.type, {
      changes: [{ uri: uriOf(fileOf("aoi")), type: lsp.FileChangeType.Changed }],
    });
    expect(await buffer.drawn()).toContain("【読者が】座った");
    expect(editor.refreshes).toBeGreaterThan(refreshes);
  });

  it("follows a move in the editor, and a rename outside it", async () => {
    await decide("座った", AUTHOR);
    const [from, to] = [path, join(temporaryFolder(), "moved.txt")];
    renameSync(from, (path = to));
    await editor.connection.sendNotification(lsp.DidRenameFilesNotification.type, {
      files: [{ oldUri: uriOf(from), newUri: uriOf(to) }],
    });
    await eventually(() => expect(existsSync(fileOf("aoi"))).toBe(true));
    rmSync(path);
    expect(await openFile(`${path}.txt`).drawn()).toContain("【筆者が】座った");
  });
});

it("reports a damaged file by line, once, and leaves it alone", async () => {
  await decide("座った", AUTHOR);
  const damaged = `${readFileSync(fileOf("aoi"), "utf8")}<<<<<<< HEAD\n`;
  writeFileSync(fileOf("aoi"), damaged);
  expect(await buffer.drawn()).toBe(PLAIN_DRAWN);
  buffer.replace("切符", "券");
  await buffer.hints();
  expect(editor.messages).toMatchObject([{ message: expect.stringMatching(/aoi.*Line 3/) }]);
  await expect(decide("通って", AUTHOR)).rejects.toThrow("Line 3");
  expect(await progress()).toMatchObject([{ problems: [{ line: 3 }] }]);
  expect(readFileSync(fileOf("aoi"), "utf8")).toBe(damaged);
});

it("counts each annotator's progress in a document that is closed, or gone", async () => {
  await decide("座った", AUTHOR, { annotator: "ren" });
  buffer.close();
  expect(await progress()).toMatchObject([
    { annotator: "ren", decided: 1, total: 3 },
    { annotator: "aoi", decided: 0, total: 3 },
  ]);
  rmSync(path);
  expect(at(await progress(), 0)).toMatchObject({ decided: 0, orphans: [{ text: "座った" }] });
});

it("adjudicates only what is disputed, and shows gold's decision first", async () => {
  for (const annotator of ["aoi", "ren"]) await decide("通って", SISTER, { annotator });
  await decide("座った", AUTHOR);
  await decide("座った", SISTER, { annotator: "ren" });
  const disputes = await review("adjudication");
  expect([disputes.annotator, ...wordsOf(disputes)]).toEqual(["gold", "座った"]);
  expect(readFileSync(fileOf("gold"), "utf8")).toContain('"text":"通って"');
  await decide("座った", SISTER, { annotator: "gold" });
  expect(await buffer.drawn()).toContain("【姉が】座った");
});

it("reopens an agreement that an annotator has left, and hides gold in blind mode", async () => {
  for (const annotator of ["kai", "ren"]) await decide("通って", SISTER, { annotator });
  expect((await review("adjudication")).items).toEqual([]);
  expect(await buffer.drawn()).toContain("【姉が】通って");
  editor.configure(BLIND);
  expect(await buffer.hints()).toEqual([]);

  await decide("通って", AUTHOR, { annotator: "ren" });
  expect(at((await review("adjudication")).items, 0).decision).toBeUndefined();
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import * as lsp from "vscode-languageserver/node";
import { at } from "../../server/src/support/arrays";
import { markdownOf, partOf } from "./buffer";
import { ALL_HINTS, Editor } from "./editor";
import { BUILT } from "./installation";
import { eventually } from "./processes";
import { PLAIN, PLAIN_DRAWN, story } from "./texts";

let editor: Editor;
beforeAll(async () => {
  editor = await Editor.start({ settings: ALL_HINTS });
  // An open document keeps the model loaded between tests.
  await editor.open(PLAIN).hints();
});
beforeEach(() => editor.configure(ALL_HINTS));
afterAll(() => editor.quit());

describe("hints", () => {
  it.each([
    ["plaintext", "file:///a.txt"],
    ["markdown", "file:///a.md"],
    ["novel", "vscode-vfs://host/a.txt"],
    ["plaintext", "untitled:Untitled-1"],
  ])("stand before the predicates of a %s document at %s", async (languageId, uri) => {
    expect(await editor.open(PLAIN, languageId, uri).drawn()).toBe(PLAIN_DRAWN);
  });

  it("count UTF-16 units and any line ends", async () => {
    const before = "🎉🎉\r\n\r\n";
    expect(await editor.freshlyDrawn(before + PLAIN)).toBe(before + PLAIN_DRAWN);
  });

  it("cover just the range asked for", async () => {
    const buffer = editor.open(PLAIN);
    const drawn = await buffer.drawn(buffer.rangeOf("ベンチに座った"));
    expect(drawn).toBe(PLAIN.replace("座", "(姉が)座"));
  });

  it("follow typing", async () => {
    const buffer = editor.open(PLAIN);
    await buffer.hints();
    buffer.replace("姉", "先生");
    expect(await buffer.drawn()).toBe(PLAIN_DRAWN.replaceAll("姉", "先生"));
  });

  it("appear when a document gains Japanese, and go when it loses it", async () => {
    const buffer = editor.open("Hello");
    expect(await buffer.hints()).toEqual([]);
    buffer.replace("Hello", PLAIN);
    expect(await buffer.drawn()).toBe(PLAIN_DRAWN);
    buffer.replace(PLAIN, "Goodbye");
    expect(await buffer.hints()).toEqual([]);
  });

  it("never change the manuscript", async () => {
    expect(at(await editor.open(PLAIN).hints(), 0).textEdits).toBeUndefined();
  });

  it("lead to the antecedent, as the predicate does", async () => {
    const buffer = editor.open(PLAIN);
    const antecedent = { ...buffer.id, range: buffer.rangeOf("姉") };
    expect(partOf(at(await buffer.hints(), 0)).location).toEqual(antecedent);
    expect(await buffer.definition(antecedent.range.start)).toEqual(antecedent);
    expect(await buffer.definition(buffer.rangeOf("座った").start)).toEqual(antecedent);
    expect(await buffer.definition(buffer.rangeOf("で切符").start)).toBeNull();
  });
});

describe("hovers", () => {
  it("show the subject, its rivals and the evidence on a predicate, and nowhere else", async () => {
    const buffer = editor.open(PLAIN);
    const hover = await buffer.hover(buffer.rangeOf("った。改").start);
    expect(hover).toBeNull();

    const { contents, range } = (await buffer.hover(buffer.rangeOf("座った").start)) ?? {};
    expect(range).toEqual(buffer.rangeOf("座った"));
    expect(markdownOf(contents)).toMatch(
      /<strong>姉が<.*confidence \d+%.*\n1\. .*words in between/s,
    );
    expect(markdownOf(contents).match(/<details>/g)).toHaveLength(4);
  });

  it("are resolved lazily for a hint, and not once it is out of date", async () => {
    const buffer = editor.open(PLAIN);
    const hint = at(await buffer.hints(), 0);
    const resolve = (): Promise<lsp.InlayHint> =>
      editor.connection.sendRequest(lsp.InlayHintResolveRequest.type, hint);
    expect(hint.tooltip).toBeUndefined();
    expect((await resolve()).tooltip).toEqual((await buffer.hover(hint.position))?.contents);
    buffer.replace("駅", "港");
    expect(await resolve()).toEqual(hint);
  });
});

describe("settings", () => {
  it.each([{ enabled: false }, { minConfidence: 1 }, { languages: ["markdown"] }])(
    "%j hides the hints until it is undone",
    async (settings) => {
      const buffer = editor.open(PLAIN);
      await buffer.hints();
      const { refreshes } = editor;
      editor.configure({ ...ALL_HINTS, ...settings });
      expect(await buffer.hints()).toEqual([]);
      expect(await buffer.hover(buffer.rangeOf("座った").start)).toBeNull();
      expect(editor.refreshes).toBeGreaterThan(refreshes);
      editor.configure(ALL_HINTS);
      expect(await buffer.drawn()).toBe(PLAIN_DRAWN);
    },
  );
});

describe("requests", () => {
  it("get what lies in the text when they reach outside it", async () => {
    const buffer = editor.open(PLAIN);
    const [start, far] = [lsp.Position.create(0, 0), lsp.Position.create(999, 999)];
    expect(await buffer.drawn({ start, end: far })).toBe(PLAIN_DRAWN);
    expect(await buffer.drawn({ start: far, end: start })).toBe(PLAIN_DRAWN);
    expect(await buffer.requestHints({ start: far, end: far })).toEqual([]);
    expect(await buffer.hover(far)).toBeNull();
    expect(await buffer.definition(far)).toBeNull();
  });

  it("get null for a document that is closed before or while they wait", async () => {
    const buffer = editor.open(story(2000, 1));
    const waiting = buffer.requestHints();
    buffer.close();
    expect(await waiting).toBeNull();
    expect(await buffer.requestHints()).toBeNull();
    expect(await buffer.hover(buffer.range().start)).toBeNull();
    expect(await buffer.definition(buffer.range().start)).toBeNull();
  });

  it("get RequestCancelled when they are cancelled", async () => {
    const buffer = editor.open(story(2000, 2));
    const cancellation = new lsp.CancellationTokenSource();
    const waiting = buffer.requestHints(buffer.range(), cancellation.token);
    await buffer.hover(buffer.range().start);
    cancellation.cancel();
    await expect(waiting).rejects.toMatchObject({ code: lsp.LSPErrorCodes.RequestCancelled });
    buffer.close();
  });

  it("get ContentModified when an edit overtakes them", async () => {
    const buffer = editor.open(story(2000, 3));
    const waiting = buffer.requestHints();
    buffer.replace("切符", "花");
    await expect(waiting).rejects.toMatchObject({ code: lsp.LSPErrorCodes.ContentModified });
    buffer.close();
  });

  it("are served before the rest of a long document, whose progress is reported", async () => {
    const buffer = editor.open(story(5000, 4));
    const ending = buffer.range(buffer.text.length - 100);
    expect(await buffer.hints(ending)).not.toEqual([]);
    const { done, total } = await eventually(() => {
      const { status } = editor;
      if (status.state !== "analyzing" || status.total < 300) throw new Error("No progress yet");
      return status;
    });
    expect(done).toBeLessThan(total / 2);
    buffer.close();
    await eventually(() => expect(editor.status).toEqual({ state: "ready" }));
  });
});

describe("the server", () => {
  it("has used one analysis process and no network, and has had nothing to say", () => {
    expect(editor.probe.workers).toHaveLength(1);
    expect(editor.probe.usedNetwork).toBe(false);
    expect(editor.statuses[0]).toEqual({ state: "loading" });
    expect([editor.log, editor.messages]).toEqual(["", []]);
  });

  it("holds neither kuromoji nor ONNX Runtime", () => {
    const bundle = readFileSync(join(BUILT, "dist/server.js"), "utf8");
    expect(bundle).not.toMatch(/node_modules\/(kuromoji|onnxruntime)/);
  });
});

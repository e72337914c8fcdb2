import { afterAll, beforeAll, expect, it } from "vitest";
import * as lsp from "vscode-languageserver/node";
import { at } from "../../server/src/support/arrays";
import { markdownOf } from "./buffer";
import { ALL_HINTS, Editor } from "./editor";
import { PLAIN, PLAIN_DRAWN } from "./texts";

let editor: Editor;
beforeAll(async () => {
  editor = await Editor.start({ capabilities: {}, initializationOptions: ALL_HINTS, locale: "ja" });
});
afterAll(() => editor.quit());

it("gives hints to a client without capabilities, which calls plain text `text`", async () => {
  expect(await editor.open(PLAIN, "text").drawn()).toBe(PLAIN_DRAWN);
});

it("sends tooltips at once, in plain Markdown and the client's language", async () => {
  const tooltip = markdownOf(at(await editor.open(PLAIN).hints(), 0).tooltip);
  expect(tooltip).toMatch(/^\*\*姉が\*\* · 確信度 \d+%/);
  expect(tooltip).toContain("語の並び (SURFSEQ)");
  expect(tooltip).not.toContain("<");
});

it("takes a whole text as a change", async () => {
  const buffer = editor.open(PLAIN);
  await buffer.hints();
  buffer.change({ text: PLAIN.replace("姉", "母") });
  expect(await buffer.drawn()).toBe(PLAIN_DRAWN.replaceAll("姉", "母"));
});

it("takes a change past the end of the text as one at its end", async () => {
  const { id: textDocument } = editor.open("");
  await editor.connection.sendNotification(lsp.DidChangeTextDocumentNotification.type, {
    textDocument: { ...textDocument, version: 2 },
    contentChanges: [{ range: lsp.Range.create(5, 0, 7, 3), text: `\n${PLAIN}` }],
  });
  const range = lsp.Range.create(1, 0, 2, 0);
  const hints = await editor.connection.sendRequest(lsp.InlayHintRequest.type, {
    textDocument,
    range,
  });
  expect(hints?.[0]?.position).toEqual({ line: 1, character: PLAIN.indexOf("通って") });
});

it("takes settings from didChangeConfiguration, and never asks for a refresh", async () => {
  const buffer = editor.open(PLAIN);
  editor.configure({ enabled: false });
  expect(await buffer.hints()).toEqual([]);
  editor.configure(ALL_HINTS);
  expect(await buffer.drawn()).toBe(PLAIN_DRAWN);
  expect(editor.refreshes).toBe(0);
});

it("waits for fresh hints after a crash, as it cannot send them later", async () => {
  const buffer = editor.open(PLAIN);
  await buffer.hints();
  await editor.probe.killWorker();
  buffer.replace("姉", "兄");
  expect(await buffer.drawn()).toBe(PLAIN_DRAWN.replaceAll("姉", "兄"));
});

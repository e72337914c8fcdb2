import { expect, it } from "vitest";
import { MessageType } from "vscode-languageserver/node";
import { MAX_NESTING } from "../../server/src/text/limits";
import { ALL_HINTS, withEditor } from "./editor";
import { PLAIN, PLAIN_DRAWN } from "./texts";

/** 姉は駅で切符を買った。 in Shift_JIS. */
const SHIFT_JIS = Buffer.from("8e6f82cd897782c590d8958482f0948382c182bd8142", "hex");

it("names the encoding, once, as the cause of a buffer full of U+FFFD", () =>
  withEditor({}, async (editor) => {
    const buffer = editor.open(SHIFT_JIS.toString("utf8"), "plaintext", "file:///my%20novel.txt");
    buffer.edit({ start: 0, end: 0, text: "あ" });
    expect(await buffer.hints()).toEqual([]);
    const message = expect.stringMatching(/my novel\.txt.*wrong encoding.*Shift_JIS/);
    expect(editor.messages).toEqual([{ type: MessageType.Warning, message }]);
    expect(editor.probe.workers).toEqual([]);
  }));

it("names a limit once, and gives hints when the document is within it again", () =>
  withEditor({ settings: ALL_HINTS }, async (editor) => {
    const quotes = "「".repeat(MAX_NESTING + 1);
    const buffer = editor.open(quotes + PLAIN);
    expect(await buffer.hints()).toEqual([]);
    buffer.replace("駅", "港");
    expect(await buffer.hints()).toEqual([]);
    const message = expect.stringContaining(`limit of ${MAX_NESTING}`);
    expect(editor.messages).toEqual([{ type: MessageType.Warning, message }]);

    buffer.replace(quotes, "");
    expect(await buffer.drawn()).toBe(PLAIN_DRAWN.replace("駅", "港"));
  }));

it("names a limit and a missing model in the interface language", () =>
  withEditor({ locale: "ja", settings: { modelFolder: "no-such-folder" } }, async (editor) => {
    await editor.open("「".repeat(MAX_NESTING + 1) + PLAIN).hints();
    await editor.open(PLAIN).hints();
    expect(editor.messages.map(({ message }) => message)).toEqual([
      expect.stringContaining(`解析できません。かっこの入れ子が上限の ${MAX_NESTING} 段`),
      expect.stringContaining("manifest.json が見つかりません。設定 shugo.modelFolder"),
    ]);
  }));

it("outlives a document that is opened without its text", () =>
  withEditor({ settings: ALL_HINTS }, async (editor) => {
    const textDocument = { uri: "untitled:bad", languageId: "plaintext", version: 1 };
    await editor.connection.sendNotification("textDocument/didOpen", { textDocument });
    editor.configure(ALL_HINTS);
    expect(await editor.open(PLAIN).drawn()).toBe(PLAIN_DRAWN);
    expect(editor.log).toContain("opened without");
  }));

import { expect, it } from "vitest";
import { MessageType } from "vscode-languageserver/node";
import { RESTART_REQUEST } from "../../server/src/lsp/protocol/status";
import { ALL_HINTS, withEditor } from "./editor";
import { eventually, isRunning } from "./processes";
import { PLAIN, PLAIN_DRAWN, story } from "./texts";

const JAPANESE = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u;

it("finishes a document whose analysis process is killed half-way", () =>
  withEditor({ settings: ALL_HINTS }, async (editor) => {
    const buffer = editor.open(story(60));
    await buffer.hints(buffer.range(0, 100));
    const waiting = buffer.drawn();
    await editor.probe.killWorker();
    await waiting;
    await eventually(async () => {
      expect(await buffer.drawn()).toBe(await editor.freshlyDrawn(buffer.text));
    });
    expect(editor.probe.workers).toHaveLength(2);
    expect(editor.messages).toEqual([]);
    expect(editor.log).toContain("SIGKILL");
    expect(editor.log).not.toMatch(JAPANESE);
  }));

it("shows shifted hints while the model loads again, then asks for a refresh", () =>
  withEditor({ settings: ALL_HINTS }, async (editor) => {
    const buffer = editor.open(PLAIN);
    await buffer.hints();
    await editor.probe.killWorker();
    await eventually(() => expect(editor.status).toEqual({ state: "idle" }));

    // Held still, the next process cannot win the race with the request.
    buffer.replace("姉", "先生");
    const worker = await editor.probe.worker();
    process.kill(worker, "SIGSTOP");
    const { refreshes } = editor;
    const shifted = await buffer.drawn().finally(() => process.kill(worker, "SIGCONT"));
    expect(shifted).toBe(PLAIN_DRAWN.replace("姉", "先生"));

    await eventually(() => expect(editor.refreshes).toBe(refreshes + 1));
    expect(await buffer.drawn()).toBe(PLAIN_DRAWN.replaceAll("姉", "先生"));
  }));

it("ends a crash loop with one message, keeps old hints on their words, and can restart", () =>
  withEditor({ settings: ALL_HINTS }, async (editor) => {
    const buffer = editor.open(PLAIN);
    await buffer.hints();
    const long = editor.open(story(2000));
    const waiting = long.hints();
    for (let crash = 0; crash < 4; crash++) await editor.probe.killWorker();
    await waiting;
    long.close();

    buffer.replace("駅", "大きな港");
    buffer.replace("通", "出");
    expect(await buffer.drawn()).toBe(
      "姉は大きな港で切符を買った。改札を出って、ベンチに(姉が)座った。",
    );
    const message = expect.stringMatching(/crashed 4 times.*Restart Shugo/);
    expect(editor.messages).toEqual([{ type: MessageType.Error, message }]);
    expect(editor.status).toEqual({ state: "error", message });
    expect(editor.probe.workers.map(isRunning)).toEqual([false, false, false, false]);
    expect(editor.log).not.toMatch(JAPANESE);

    await editor.connection.sendRequest(RESTART_REQUEST);
    expect(await editor.freshlyDrawn(PLAIN)).toBe(PLAIN_DRAWN);
    await eventually(() => expect(editor.status).toEqual({ state: "ready" }));
  }));

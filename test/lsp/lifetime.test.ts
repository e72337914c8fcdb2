import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { range } from "../../server/src/support/arrays";
import { ALL_HINTS, type Editor, withEditor } from "./editor";
import { BUILT } from "./installation";
import { eventually, isRunning, Probe } from "./processes";
import { PLAIN, story } from "./texts";

const MEGABYTE = 2 ** 20;

function allEnd(...pids: number[]): Promise<void> {
  return eventually(() => expect(pids.filter(isRunning)).toEqual([]));
}

describe("the analysis process", () => {
  it("is not started without Japanese, for another language, or when disabled", () =>
    withEditor({ settings: { enabled: false } }, async (editor) => {
      const disabled = editor.open(PLAIN);
      expect(await disabled.hints()).toEqual([]);
      disabled.close();
      editor.configure({});
      expect(await editor.open("My sister bought a ticket. 中文").hints()).toEqual([]);
      expect(await editor.open(PLAIN, "python").hints()).toEqual([]);
      expect([editor.probe.workers, editor.statuses]).toEqual([[], []]);
    }));

  it("releases 100 closed documents, and ends after the last", () =>
    withEditor({ settings: ALL_HINTS }, async (editor) => {
      const first = editor.open(PLAIN);
      await first.hints();
      const worker = await editor.probe.worker();
      const memory = async (): Promise<number[]> => {
        // An edit reaches the analysis process behind everything that was sent before it.
        first.replace("駅", "駅");
        await first.hints();
        return [await editor.probe.memoryOf(editor.pid), await editor.probe.memoryOf(worker)];
      };
      const before = await memory();

      // Together they hold 20 MB of text, in each process.
      const text = `${PLAIN}\n${" ".repeat(100_000)}`;
      const buffers = range(0, 100).map(() => editor.open(text));
      for (const buffer of buffers) expect(await buffer.hints()).not.toEqual([]);
      const during = await memory();
      for (const buffer of buffers) buffer.close();
      const after = await memory();
      for (const [index, bytes] of before.entries()) {
        expect(during[index]).toBeGreaterThan(bytes + 15 * MEGABYTE);
        expect(after[index]).toBeLessThan(bytes + 5 * MEGABYTE);
      }

      first.close();
      await allEnd(worker);
      await eventually(() => expect(editor.status).toEqual({ state: "idle" }));
    }));
});

describe("no process is left", () => {
  async function startWork(editor: Editor): Promise<number> {
    const buffer = editor.open(story(2000));
    await buffer.hints(buffer.range(0, 100));
    return editor.probe.worker();
  }

  it("after shutdown and exit", () =>
    withEditor({}, async (editor) => {
      const worker = await startWork(editor);
      expect(await editor.quit()).toBe(0);
      await allEnd(worker);
    }));

  it("when the server is killed", () =>
    withEditor({}, async (editor) => {
      const worker = await startWork(editor);
      editor.server.kill("SIGKILL");
      await editor.exited;
      await allEnd(worker);
    }));

  it("when the editor's pipes close", () =>
    withEditor({}, async (editor) => {
      const worker = await startWork(editor);
      editor.server.stdin.destroy();
      expect(await editor.exited).toBe(1);
      await allEnd(worker);
    }));

  it("when the editor dies, but its pipes stay open", async () => {
    const standIn = spawn(process.execPath, ["-e", "process.stdin.resume()"]);
    await withEditor({ processId: standIn.pid }, async (editor) => {
      editor.open(PLAIN);
      const worker = await editor.probe.worker();
      standIn.kill("SIGKILL");
      await editor.exited;
      await allEnd(worker);
    });
  });

  it("when the editor's IPC channel closes", async () => {
    const probe = new Probe();
    const server = fork(join(BUILT, "dist/server.js"), ["--node-ipc"], {
      env: probe.env,
      execArgv: [],
    });
    server.send({ jsonrpc: "2.0", id: 1, method: "initialize", params: { capabilities: {} } });
    await once(server, "message");
    const textDocument = { uri: "untitled:1", languageId: "plaintext", version: 1, text: PLAIN };
    server.send({ jsonrpc: "2.0", method: "textDocument/didOpen", params: { textDocument } });
    const worker = await probe.worker();
    server.disconnect();
    await once(server, "exit");
    await allEnd(worker);
  });
});

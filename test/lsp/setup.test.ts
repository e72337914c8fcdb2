import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { MessageType } from "vscode-languageserver/node";
import { RESTART_REQUEST } from "../../server/src/lsp/protocol/status";
import { ALL_HINTS, withEditor } from "./editor";
import { copyInstallation, restore } from "./installation";
import { eventually, isRunning } from "./processes";
import { PLAIN, PLAIN_DRAWN } from "./texts";

const BINDING = `dist/onnxruntime/${process.platform}-${process.arch}/onnxruntime_binding.node`;

const HARM = {
  missing: (path: string) => rmSync(path, { recursive: true }),
  damaged: (path: string) => writeFileSync(path, "damaged"),
};

const installation = copyInstallation();

it.each([
  ["models/manifest.json", "missing", /manifest\.json is missing\. Reinstall/],
  ["models/encoder.onnx", "missing", /encoder\.onnx is missing\. Reinstall/],
  ["models/columns.onnx", "damaged", /columns\.onnx is damaged\. Reinstall/],
  ["dist/dict", "missing", /dictionary is missing or damaged.*Reinstall/],
  ["dist/onnxruntime", "missing", /ONNX Runtime library is missing or damaged.*Install/],
  [BINDING, "damaged", /ONNX Runtime library is missing or damaged.*Install/],
] as const)("says once that %s is %s, and tries no more", async (part, harm, wording) => {
  HARM[harm](join(installation, part));
  await withEditor({ installation }, async (editor) => {
    const buffer = editor.open(PLAIN);
    expect(await buffer.hints()).toEqual([]);
    buffer.replace("姉", "兄");
    expect(await buffer.hints()).toEqual([]);
    expect(await editor.open(PLAIN).hints()).toEqual([]);

    const message = expect.stringMatching(wording);
    expect(editor.messages).toEqual([{ type: MessageType.Error, message }]);
    expect(editor.status).toEqual({ state: "error", message });
    await eventually(() => expect(editor.probe.workers.map(isRunning)).toEqual([false]));
  }).finally(() => restore(installation, part));
});

it("works after a repair and a restart", async () => {
  HARM.missing(join(installation, "dist/worker.js"));
  await withEditor({ installation, settings: ALL_HINTS }, async (editor) => {
    const buffer = editor.open(PLAIN);
    expect(await buffer.hints()).toEqual([]);
    expect(editor.messages).toMatchObject([{ message: expect.stringContaining("reinstall") }]);

    restore(installation, "dist/worker.js");
    const { refreshes } = editor;
    await editor.connection.sendRequest(RESTART_REQUEST);
    expect(await buffer.drawn()).toBe(PLAIN_DRAWN);
    expect(editor.refreshes).toBe(refreshes + 1);
  });
});

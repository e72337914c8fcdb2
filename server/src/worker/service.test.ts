import { PassThrough } from "node:stream";
import { expect, it } from "vitest";
import { createMessageConnection } from "vscode-jsonrpc/node";
import type { Analyzer } from "../analysis/analyzer";
import { LOAD, OPEN, RESOLVE } from "./messages";
import { serveAnalysis } from "./service";

it("reports a bug by its trace, without the text that its message may quote", async () => {
  const text = "姉は来た。\n    at 秘密の場所";
  const analyzer = { resolve: () => Promise.reject(new TypeError(`Cannot read ${text}`)) };
  const [up, down] = [new PassThrough(), new PassThrough()];
  serveAnalysis(createMessageConnection(down, up), async () => analyzer as unknown as Analyzer);
  const server = createMessageConnection(up, down);
  server.listen();

  await server.sendNotification(OPEN, { uri: "a", format: "plain", text, names: [] });
  await server.sendRequest(LOAD, { threads: 1 });
  const reply = await server.sendRequest(RESOLVE, { uri: "a", section: 0 });
  expect(reply).toEqual({ kind: "failed", trace: expect.stringMatching(/^TypeError\n +at /) });
  expect(JSON.stringify(reply)).not.toMatch(/姉|秘密/);
});

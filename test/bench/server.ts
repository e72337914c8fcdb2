import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import * as lsp from "vscode-languageserver/node";
import { type Status, STATUS_NOTIFICATION } from "../../server/src/lsp/protocol/status";
import { EditorBuffer } from "../lsp/buffer";
import { type Usage, usageOf } from "./processes";

const POLL_MS = 50;

/** The built server over stdio. The tests' `Editor` would put a probe into its processes. */
export class Server {
  status: Status = { state: "idle" };
  private readonly child = spawn(process.execPath, ["dist/server.js", "--stdio"]);
  private readonly exited = once(this.child, "exit");
  private readonly connection = lsp.createMessageConnection(this.child.stdout, this.child.stdin);
  private opened = 0;

  /** Without `refreshSupport`, the server answers only once the whole range is fresh. */
  static async start(modelFolder = "", refreshSupport = false): Promise<Server> {
    const server = new Server();
    const { connection } = server;
    connection.onNotification(STATUS_NOTIFICATION, (status: Status) => {
      server.status = status;
    });
    connection.onRequest(lsp.ConfigurationRequest.type, () => [{ modelFolder }]);
    connection.onRequest(lsp.InlayHintRefreshRequest.type, () => undefined);
    connection.onClose(() => {
      server.status = { state: "error", message: "The server has ended." };
      connection.dispose();
    });
    connection.listen();
    await connection.sendRequest(lsp.InitializeRequest.type, {
      processId: null,
      rootUri: null,
      capabilities: {
        textDocument: { inlayHint: { resolveSupport: { properties: ["tooltip"] } } },
        workspace: { configuration: true, inlayHint: { refreshSupport } },
      },
    });
    await connection.sendNotification(lsp.InitializedNotification.type, {});
    return server;
  }

  open(text: string): EditorBuffer {
    const uri = `untitled:${++this.opened}`;
    return new EditorBuffer(this.connection, { uri, languageId: "plaintext", version: 1, text });
  }

  /** Waits until all that is open has been analysed. */
  async settle(): Promise<void> {
    do {
      await setTimeout(POLL_MS);
      if (this.status.state === "error") throw new Error(this.status.message);
    } while (this.status.state !== "ready");
  }

  usage(): Promise<Usage> {
    return usageOf(this.child.pid ?? NaN);
  }

  async stop(): Promise<void> {
    this.child.kill();
    await this.exited;
  }
}

export async function withServer<T>(
  modelFolder: string | undefined,
  use: (server: Server) => Promise<T>,
  refreshSupport = false,
): Promise<T> {
  const server = await Server.start(modelFolder, refreshSupport);
  try {
    return await use(server);
  } finally {
    await server.stop();
  }
}

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { join } from "node:path";
import * as lsp from "vscode-languageserver/node";
import { type Status, STATUS_NOTIFICATION } from "../../server/src/lsp/protocol/status";
import { EditorBuffer } from "./buffer";
import { BUILT } from "./installation";
import { Probe } from "./processes";

/** What VS Code says of itself, as far as Shugo listens. */
const VS_CODE: lsp.ClientCapabilities = {
  general: {
    markdown: { parser: "marked", allowedTags: "p code div strong img span hr table".split(" ") },
  },
  textDocument: { inlayHint: { resolveSupport: { properties: ["tooltip"] } } },
  workspace: {
    configuration: true,
    didChangeConfiguration: { dynamicRegistration: true },
    inlayHint: { refreshSupport: true },
  },
};

/** Shows every resolution, so that a test does not depend on how sure the model is. */
export const ALL_HINTS = { minConfidence: 0, hints: { mode: "all" } };

export interface EditorOptions extends Partial<lsp.InitializeParams> {
  /** What `workspace/configuration` is answered with. */
  readonly settings?: object;
  readonly installation?: string;
}

/** A client of the built server, over stdio. It keeps all that the server tells it. */
export class Editor {
  readonly probe = new Probe();
  readonly server: ChildProcessWithoutNullStreams;
  readonly exited: Promise<number | null>;
  readonly connection: lsp.MessageConnection;
  readonly messages: lsp.ShowMessageParams[] = [];
  readonly statuses: Status[] = [];
  /** Log messages and standard error. */
  log = "";
  refreshes = 0;
  private opened = 0;

  private constructor(
    installation: string,
    private settings: object | undefined,
  ) {
    const script = join(installation, "dist/server.js");
    this.server = spawn(process.execPath, [script, "--stdio"], { env: this.probe.env });
    this.exited = new Promise((resolve) => this.server.on("exit", resolve));
    this.server.stderr.on("data", (chunk) => (this.log += String(chunk)));

    const connection = lsp.createMessageConnection(this.server.stdout, this.server.stdin);
    connection.onNotification(STATUS_NOTIFICATION, (s: Status) => void this.statuses.push(s));
    connection.onNotification(lsp.ShowMessageNotification.type, (m) => void this.messages.push(m));
    connection.onNotification(lsp.LogMessageNotification.type, ({ message }) => {
      this.log += `${message}\n`;
    });
    connection.onRequest(lsp.InlayHintRefreshRequest.type, () => void this.refreshes++);
    connection.onRequest(lsp.RegistrationRequest.type, () => undefined);
    connection.onRequest(lsp.ConfigurationRequest.type, () => [this.settings ?? null]);
    connection.listen();
    this.connection = connection;
  }

  static async start({ installation, settings, ...params }: EditorOptions = {}): Promise<Editor> {
    const editor = new Editor(installation ?? BUILT, settings);
    await editor.connection.sendRequest(lsp.InitializeRequest.type, {
      processId: null,
      rootUri: null,
      capabilities: VS_CODE,
      ...params,
    });
    await editor.connection.sendNotification(lsp.InitializedNotification.type, {});
    return editor;
  }

  get pid(): number {
    if (this.server.pid === undefined) throw new Error("The server did not start");
    return this.server.pid;
  }

  get status(): Status {
    return this.statuses.at(-1) ?? { state: "idle" };
  }

  open(text: string, languageId = "plaintext", uri = `untitled:${++this.opened}`): EditorBuffer {
    return new EditorBuffer(this.connection, { uri, languageId, version: 1, text });
  }

  /** The hints of a text that the server meets anew, drawn in place. */
  async freshlyDrawn(text: string): Promise<string> {
    const buffer = this.open(text);
    const drawn = await buffer.drawn();
    buffer.close();
    return drawn;
  }

  configure(settings: object): void {
    this.settings = settings;
    void this.connection.sendNotification(lsp.DidChangeConfigurationNotification.type, {
      settings: { shugo: settings },
    });
  }

  /** Ends the server as the protocol says, and gives its exit code. */
  async quit(): Promise<number | null> {
    if (this.server.exitCode === null && this.server.signalCode === null) {
      await this.connection.sendRequest(lsp.ShutdownRequest.type);
      await this.connection.sendNotification(lsp.ExitNotification.type);
    }
    await this.exited;
    this.connection.dispose();
    return this.exited;
  }
}

/** Runs a test with an editor of its own. */
export async function withEditor(
  options: EditorOptions,
  test: (editor: Editor) => Promise<void>,
): Promise<void> {
  const editor = await Editor.start(options);
  try {
    await test(editor);
  } finally {
    await editor.quit();
  }
}

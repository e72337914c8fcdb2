import { type ChildProcess, fork } from "node:child_process";
import { availableParallelism } from "node:os";
import {
  createMessageConnection,
  IPCMessageReader,
  IPCMessageWriter,
  type MessageConnection,
} from "vscode-jsonrpc/node";
import type { Prompt } from "../subjects/prompts";
import type { Format } from "../text/formats";
import type { Span } from "../text/span";
import type { Edit } from "./edits";
import {
  CLOSE,
  DIGEST,
  EDIT,
  type Found,
  LOAD,
  OPEN,
  OUTLINE,
  PROMPT,
  type Reply,
  RESOLVE,
} from "./messages";

/** A document as the editor has it now. */
export interface Source {
  readonly uri: string;
  readonly format: Format;
  /** Each is to be one word. When they change, the scheduler must be told to `reread`. */
  readonly names?: readonly string[];
  getText(): string;
}

/** A request is lost when the process ends before it replies. */
export type Outcome<T> = Reply<T> | { readonly kind: "lost" };

/** One core is left for the user. A section is too small to gain from more than four. */
const THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));

/**
 * Each edit leaves copies of its document behind. Under a limit below 2 GB, V8 collects them when the
 * heap has less than doubled, and otherwise only when it has grown fourfold.
 */
const HEAP_LIMIT = "--max-old-space-size=1024";

/** The server's handle on one analysis process, from its start to its end. */
export class AnalysisProcess {
  private readonly child: ChildProcess;
  private readonly connection: MessageConnection;
  /** The documents that the process has a copy of. */
  private readonly copied = new Set<string>();
  private isStopped = false;
  private modelState: "absent" | "loading" | "loaded" = "absent";

  /** `onCrash` is called at most once, and never after `stop`. */
  constructor(
    script: string,
    private readonly modelFolder: string | undefined,
    private readonly onCrash: (cause: string) => void,
  ) {
    // Its output could corrupt the protocol on stdout, or carry document text into a log.
    this.child = fork(script, {
      execArgv: [HEAP_LIMIT],
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.connection = createMessageConnection(
      new IPCMessageReader(this.child),
      new IPCMessageWriter(this.child),
    );
    this.connection.listen();
    this.child.on("exit", (code, signal) => {
      this.crash(signal ?? `exit code ${code}`);
    });
    this.child.on("error", ({ message }) => {
      this.crash(message);
    });
  }

  get model(): "absent" | "loading" | "loaded" {
    return this.modelState;
  }

  async load(): Promise<Outcome<void>> {
    this.modelState = "loading";
    const params = { threads: THREADS, modelFolder: this.modelFolder };
    const outcome = await this.ask(this.connection.sendRequest(LOAD, params));
    this.modelState = outcome.kind === "done" ? "loaded" : "absent";
    return outcome;
  }

  outline(source: Source): Promise<Outcome<readonly Span[]>> {
    this.copy(source);
    return this.ask(this.connection.sendRequest(OUTLINE, { uri: source.uri }));
  }

  digest(source: Source, sections: readonly number[]): Promise<Outcome<readonly string[]>> {
    this.copy(source);
    return this.ask(this.connection.sendRequest(DIGEST, { uri: source.uri, sections }));
  }

  resolve(source: Source, section: number, digest?: string): Promise<Outcome<Found>> {
    this.copy(source);
    return this.ask(this.connection.sendRequest(RESOLVE, { uri: source.uri, section, digest }));
  }

  prompt(source: Source, section: number, blind: boolean): Promise<Outcome<readonly Prompt[]>> {
    this.copy(source);
    return this.ask(this.connection.sendRequest(PROMPT, { uri: source.uri, section, blind }));
  }

  edit(uri: string, edits: readonly Edit[]): void {
    if (this.copied.has(uri)) tell(this.connection.sendNotification(EDIT, { uri, edits }));
  }

  close(uri: string): void {
    if (this.isStopped || !this.copied.delete(uri)) return;
    tell(this.connection.sendNotification(CLOSE, { uri }));
  }

  stop(): void {
    this.isStopped = true;
    this.connection.dispose();
    // It has nothing to save, and may be deep in native code.
    this.child.kill("SIGKILL");
  }

  private copy(source: Source): void {
    const { uri, format, names = [] } = source;
    if (this.copied.has(uri)) return;
    this.copied.add(uri);
    tell(this.connection.sendNotification(OPEN, { uri, format, names, text: source.getText() }));
  }

  private async ask<T>(request: Promise<Reply<T>>): Promise<Outcome<T>> {
    try {
      return await request;
    } catch {
      this.crash("no reply");
      return { kind: "lost" };
    }
  }

  private crash(cause: string): void {
    if (this.isStopped) return;
    this.stop();
    this.onCrash(cause);
  }
}

/** A notification fails only when the process has ended, which is reported anyway. */
function tell(notification: Promise<void>): void {
  notification.catch(() => undefined);
}

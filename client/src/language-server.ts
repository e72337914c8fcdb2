import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type CancellationToken, l10n, type Uri, workspace } from "vscode";
import { RESTART_REQUEST } from "../../server/src/lsp/protocol/status";
import { isAnalyzed } from "./documents";
import type { ClientOptions, ShugoClient } from "./language-client";
import { analyzedLanguages, areHintsEnabled } from "./settings";

/** How a request that may take long is followed and stopped. */
export interface Watcher {
  readonly token: CancellationToken;
  readonly onProgress: (percentage: number) => void;
}

/** Decides when the server runs: from the first document that needs it. */
export class LanguageServer {
  private started?: { readonly client: ShugoClient; readonly languages: readonly string[] };
  private lastStep = Promise.resolve();

  constructor(private readonly options: ClientOptions) {}

  /** Catches up with the settings and the open documents. */
  update(): Promise<void> {
    return this.inTurn(async () => {
      // A client's languages are fixed, so other languages take another client.
      if (!isDeepStrictEqual(this.started?.languages, analyzedLanguages())) await this.discard();
      if (!this.started) await this.startIfNeeded();
    });
  }

  /** Restarts the analysis, or the server itself if that is what has failed. */
  restart(): Promise<void> {
    return this.inTurn(async () => {
      if (this.started?.client.isRunning()) {
        await this.started.client.sendRequest(RESTART_REQUEST);
      } else {
        await this.discard();
        await this.startIfNeeded();
      }
    });
  }

  async request<T>(method: string, params: object): Promise<T> {
    return (await this.running()).sendRequest<T>(method, params);
  }

  async longRequest<T>(method: string, params: object, watcher: Watcher): Promise<T> {
    const client = await this.running();
    const workDoneToken = randomUUID();
    const listening = client.onPercentage(workDoneToken, watcher.onProgress);
    try {
      return await client.sendRequest<T>(method, { ...params, workDoneToken }, watcher.token);
    } finally {
      listening.dispose();
    }
  }

  noteChangeOf(file: Uri): void {
    const client = this.started?.client;
    if (client?.isRunning()) client.noteChangeOf(file).catch(this.logError);
  }

  stop(): Promise<void> {
    return this.inTurn(() => this.discard());
  }

  /** Starts the server if need be: a command needs it even while hints are off. */
  private async running(): Promise<ShugoClient> {
    await this.inTurn(async () => {
      if (!this.started) await this.start();
    });
    const client = this.started?.client;
    if (!client?.isRunning()) throw new Error(l10n.t("The language server has stopped."));
    return client;
  }

  private async startIfNeeded(): Promise<void> {
    if (areHintsEnabled() && workspace.textDocuments.some(isAnalyzed)) await this.start();
  }

  private async start(): Promise<void> {
    // Loaded late, so that a window without prose pays next to nothing.
    const { createClient } = await import("./language-client");
    const languages = analyzedLanguages();
    this.started = { client: createClient(this.options, languages), languages };
    await this.started.client.start();
  }

  private async discard(): Promise<void> {
    const client = this.started?.client;
    if (!client) return;
    this.started = undefined;
    // This rejects for a server that has failed or hangs, which the client then kills.
    await client.dispose().catch(this.logError);
    this.options.onStatus({ state: "idle" });
  }

  /** A client that is starting cannot be stopped, so each step waits for the one before. */
  private inTurn(step: () => Promise<void>): Promise<void> {
    this.lastStep = this.lastStep.then(step).catch(this.logError);
    return this.lastStep;
  }

  private readonly logError = (error: unknown): void => {
    this.options.log.error(String(error));
  };
}

import { isDeepStrictEqual } from "node:util";
import { l10n, workspace } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { RESTART_REQUEST } from "../../server/src/lsp/protocol/status";
import { isAnalyzed } from "./documents";
import type { ClientOptions } from "./language-client";
import { analyzedLanguages, areHintsEnabled } from "./settings";

/** Decides when the server runs: from the first document that needs it. */
export class LanguageServer {
  private started?: { readonly client: LanguageClient; readonly languages: readonly string[] };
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

  /** Starts the server if need be: labelling needs it even while hints are off. */
  async request<T>(method: string, params: object): Promise<T> {
    await this.inTurn(async () => {
      if (!this.started) await this.start();
    });
    const client = this.started?.client;
    if (!client?.isRunning()) throw new Error(l10n.t("The language server has stopped."));
    return client.sendRequest<T>(method, params);
  }

  stop(): Promise<void> {
    return this.inTurn(() => this.discard());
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

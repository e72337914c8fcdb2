import {
  type Connection,
  DidChangeWatchedFilesNotification,
  LogMessageNotification,
  MessageType,
  ShowMessageNotification,
} from "vscode-languageserver/node";
import { inLanguage, type Words } from "../support/language";
import type { Client } from "./client";
import { describeFailure } from "./failures";
import { type Status, STATUS_NOTIFICATION } from "./protocol/status";

/** What the server tells the editor unasked. None of it waits for an answer, or can fail. */
export class Outbox {
  constructor(
    private readonly connection: Connection,
    private readonly client: Client,
  ) {}

  /** `connection.window` would send a request, which some editors turn into a prompt. */
  show(type: MessageType, words: Words): void {
    // VS Code reads [text](command:…) as a link, and a message may quote a file or its name.
    const message = `Shugo: ${inLanguage(words, this.client.language).replaceAll("](", "] (")}`;
    void attempt(() =>
      this.connection.sendNotification(ShowMessageNotification.type, { type, message }),
    );
  }

  warn(words: Words): void {
    this.show(MessageType.Warning, words);
  }

  warnOf(error: unknown): void {
    this.warn(describeFailure(error, this.client.language));
  }

  /** A log must hold no document text. */
  log(message: string): void {
    const type = MessageType.Error;
    void attempt(() =>
      this.connection.sendNotification(LogMessageNotification.type, { type, message }),
    );
  }

  status(status: Status): void {
    void attempt(() => this.connection.sendNotification(STATUS_NOTIFICATION, status));
  }

  watchFiles(globPattern: string): void {
    if (!this.client.canWatchFiles) return;
    const { type } = DidChangeWatchedFilesNotification;
    void attempt(() => this.connection.client.register(type, { watchers: [{ globPattern }] }));
  }

  refreshHints(): void {
    if (!this.client.canRefreshHints) return;
    void attempt(() => this.connection.languages.inlayHint.refresh());
  }
}

async function attempt(send: () => Promise<unknown>): Promise<void> {
  try {
    await send();
  } catch {
    // Nothing can be done for an editor that refuses a message, or has gone.
  }
}

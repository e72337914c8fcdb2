import { type Connection, DidChangeConfigurationNotification } from "vscode-languageserver/node";
import type { Client } from "./client";
import { DEFAULT_SETTINGS, parseSettings, SECTION, type Settings } from "./settings";

/** Follows the user's settings, in whichever way the client offers them. */
export class Configuration {
  private settings: Settings;
  private hasAnswer: boolean;
  private pulling: Promise<void> = Promise.resolve();

  constructor(
    private readonly connection: Connection,
    private readonly client: Client,
    private readonly onChange: () => void,
  ) {
    this.settings = client.initialSettings ?? DEFAULT_SETTINGS;
    this.hasAnswer = !client.canAnswerConfiguration;
    connection.onInitialized(() => {
      this.pull();
      if (client.canRegisterConfiguration) {
        const { type } = DidChangeConfigurationNotification;
        connection.client.register(type, { section: SECTION }).catch(() => undefined);
      }
    });
    connection.onDidChangeConfiguration(({ settings }) => {
      if (client.canAnswerConfiguration) this.pull();
      else this.adopt(settings);
    });
  }

  /** Disabled until the client's first answer, so that nothing is loaded against its wishes. */
  get current(): Settings {
    return this.hasAnswer ? this.settings : { ...this.settings, enabled: false };
  }

  /** Resolves once `current` reflects every change that the client has announced. */
  get settled(): Promise<void> {
    return this.pulling;
  }

  private pull(): void {
    if (!this.client.canAnswerConfiguration) return;
    this.pulling = this.connection.workspace
      .getConfiguration(SECTION)
      .catch(() => undefined)
      .then((value: unknown) => {
        this.adopt(value);
      });
  }

  private adopt(value: unknown): void {
    this.settings = parseSettings(value) ?? this.client.initialSettings ?? DEFAULT_SETTINGS;
    this.hasAnswer = true;
    this.onChange();
  }
}

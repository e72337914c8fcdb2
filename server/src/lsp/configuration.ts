import { resolve } from "node:path";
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
    private readonly onChange: (isNewModel: boolean) => void,
  ) {
    this.settings = client.initialSettings ?? DEFAULT_SETTINGS;
    this.hasAnswer = !client.canAnswerConfiguration;
    connection.onDidChangeConfiguration(({ settings }) => {
      if (client.canAnswerConfiguration) this.pull();
      else this.adopt(settings);
    });
  }

  /** Disabled until the client's first answer, so that nothing is loaded against its wishes. */
  get current(): Settings {
    return this.hasAnswer ? this.settings : { ...this.settings, enabled: false };
  }

  /** Nothing for the installed model. */
  get modelFolder(): string | undefined {
    const { modelFolder } = this.settings;
    return modelFolder === "" ? undefined : resolve(this.client.root ?? "", modelFolder);
  }

  /** Resolves once `current` reflects every change that the client has announced. */
  get settled(): Promise<void> {
    return this.pulling;
  }

  /** For when the client is ready for requests. */
  start(): void {
    this.pull();
    if (!this.client.canRegisterConfiguration) return;
    const { type } = DidChangeConfigurationNotification;
    this.connection.client.register(type, { section: SECTION }).catch(() => undefined);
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
    const { modelFolder } = this;
    this.settings = parseSettings(value) ?? this.client.initialSettings ?? DEFAULT_SETTINGS;
    this.hasAnswer = true;
    this.onChange(this.modelFolder !== modelFolder);
  }
}

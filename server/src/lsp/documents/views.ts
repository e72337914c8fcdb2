import type { CancellationToken } from "vscode-languageserver/node";
import type { Ruling } from "../../ide/rulings";
import type { DocumentConfig } from "../../project/configs";
import { interpret } from "../../project/interpret";
import { type Analysis, NO_ANALYSIS } from "../../subjects/analysis";
import { overlap, type Span } from "../../text/span";
import type { Scheduler } from "../../worker/scheduler";
import { signalOf, throwIfCancelled, throwIfChanged } from "../cancellation";
import type { Client } from "../client";
import type { Configuration } from "../configuration";
import type { Outbox } from "../outbox";
import type { Settings } from "../settings";
import type { Decisions } from "./decisions";
import type { OpenDocument } from "./open-document";
import type { Projects } from "./projects";
import type { Workspace } from "./workspace";

export interface ViewOptions {
  readonly client: Client;
  readonly configuration: Configuration;
  readonly projects: Projects;
  readonly scheduler: Scheduler;
  readonly workspace: Workspace;
  readonly decisions: Decisions;
  readonly outbox: Outbox;
}

/** All that is known of one version of a document. Use it before the next `await`. */
export interface View {
  readonly document: OpenDocument;
  readonly config: DocumentConfig;
  /** The user's, but with the configuration file's `minConfidence` if it has one. */
  readonly settings: Settings;
  readonly rulings: readonly Ruling[];
  /** What touches a span, with decisions and the cast's names. In blind mode, decisions alone. */
  analysisIn(span: Span): Analysis;
  /** The same as if nothing had been decided. */
  undecidedIn(span: Span): Analysis;
}

export const EVERYWHERE: Span = { start: 0, end: Infinity };

/** Brings together the model's results, the configuration file and people's decisions. */
export class Views {
  constructor(private readonly options: ViewOptions) {}

  /**
   * Waits until a span is analysed as it now reads. Nothing for a document that is not open.
   * Rejects as the protocol asks when the request is cancelled or the text changes.
   */
  async fresh(uri: string, span: Span, token: CancellationToken): Promise<View | undefined> {
    return this.settle(uri, token, (document) =>
      this.options.scheduler.freshen(document.uri, span, signalOf(token)),
    );
  }

  /**
   * The same, but a client that can be told to ask again is not kept waiting for the model to load,
   * or for the far ends of a long span.
   */
  async prompt(uri: string, span: Span, token: CancellationToken): Promise<View | undefined> {
    const { scheduler, client, outbox } = this.options;
    if (!client.canRefreshHints) return this.fresh(uri, span, token);
    const step = (): Promise<boolean> => scheduler.freshen(uri, span, signalOf(token), "step");
    return this.settle(uri, token, async () => {
      const results = scheduler.resultsOf(uri);
      if (!results || results.isFresh(span)) return;
      const mustWait = scheduler.isWarm || results.analysisIn(span).resolutions.length === 0;
      if (mustWait && (!(await step()) || results.isFresh(span))) return;
      void step().then((isMet) => {
        if (isMet) outbox.refreshHints();
      });
    });
  }

  /** What is known now, which may be little. It asks the analysis for nothing. */
  async known(uri: string, token: CancellationToken): Promise<View | undefined> {
    return this.settle(uri, token, () => Promise.resolve());
  }

  private async settle(
    uri: string,
    token: CancellationToken,
    wait: (document: OpenDocument) => Promise<unknown>,
  ): Promise<View | undefined> {
    const { configuration, projects, scheduler, decisions, workspace } = this.options;
    const document = workspace.get(uri);
    if (!document) return undefined;
    const { version } = document;
    const throwIfOvertaken = (): void => {
      throwIfCancelled(token);
      throwIfChanged(document, version);
    };
    await configuration.settled;
    const config = await projects.configOf(document);
    if (document.version === version) await wait(document);
    // Placing a novel's decisions takes long, and most requests during typing are overtaken.
    throwIfOvertaken();
    const rulings = scheduler.resultsOf(uri) ? await decisions.rulingsOf(document) : [];
    throwIfOvertaken();
    if (workspace.get(uri) !== document) return undefined;

    const { current } = configuration;
    const settings = { ...current, minConfidence: config.minConfidence ?? current.minConfidence };
    const interpretIn = (span: Span, decided: readonly Ruling[]): Analysis => {
      const results = settings.review.blind ? undefined : scheduler.resultsOf(uri);
      return interpret(results?.analysisIn(span) ?? NO_ANALYSIS, {
        source: document.getText(),
        config,
        decisions: decided.filter(({ predicate }) => overlap(predicate, span) >= 0),
      });
    };
    return {
      document,
      config,
      settings,
      rulings,
      analysisIn: (span) => interpretIn(span, rulings),
      undecidedIn: (span) => interpretIn(span, []),
    };
  }
}

export function pointAt(offset: number): Span {
  return { start: offset, end: offset };
}

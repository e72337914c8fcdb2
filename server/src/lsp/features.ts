import {
  type CancellationToken,
  type Hover,
  type InlayHint,
  type InlayHintParams,
  type Location,
  LSPErrorCodes,
  type MarkupContent,
  MarkupKind,
  ResponseError,
  type TextDocumentPositionParams,
} from "vscode-languageserver/node";
import { z } from "zod";
import { definitionAt, type Hint, hintsIn, isShown, linkOf, resolutionAt } from "../ide/hints";
import { hoverText } from "../ide/hover";
import { mentionOf, type Ruling, rulingAt, rulingHint, rulingHover, unruled } from "../ide/rulings";
import type { Resolution } from "../subjects/resolution";
import { contains, type Span } from "../text/span";
import type { Scheduler } from "../worker/scheduler";
import type { Client } from "./client";
import type { Configuration } from "./configuration";
import type { Decisions } from "./decisions";
import type { OpenDocument } from "./open-document";
import type { Outbox } from "./outbox";
import type { Workspace } from "./workspace";

export interface FeatureOptions {
  readonly client: Client;
  readonly configuration: Configuration;
  readonly scheduler: Scheduler;
  readonly workspace: Workspace;
  readonly decisions: Decisions;
  readonly outbox: Outbox;
}

/** What a hint carries, to be found again when its tooltip is wanted. */
const hintData = z.object({ uri: z.string(), version: z.number(), offset: z.number() });

/** Answers the editor's requests. A document that is not open gets null. */
export class Features {
  constructor(private readonly options: FeatureOptions) {}

  async inlayHints(
    { textDocument, range }: InlayHintParams,
    token: CancellationToken,
  ): Promise<InlayHint[] | null> {
    const document = this.options.workspace.get(textDocument.uri);
    if (!document) return null;
    const span = document.spanOf(range);
    const rulings = await this.prepare(document, span, token);
    if (!rulings) return null;
    const guessed = hintsIn(unruled(this.shownIn(document, span), rulings), span);
    const decided = rulings.filter(({ predicate }) => contains(span, predicate.start));
    return [
      ...guessed.map((hint) => this.toLsp(document, hint)),
      ...decided.flatMap((ruling) => this.rulingToLsp(document, ruling) ?? []),
    ].sort((a, b) => document.offsetAt(a.position) - document.offsetAt(b.position));
  }

  resolveInlayHint(hint: InlayHint): InlayHint {
    const data = hintData.safeParse(hint.data).data;
    const document = data && this.options.workspace.get(data.uri);
    if (!data || document?.version !== data.version) return hint;
    const resolution = resolutionAt(this.shownIn(document, pointAt(data.offset)), data.offset);
    return resolution ? { ...hint, tooltip: this.markup(resolution) } : hint;
  }

  async hover(
    { textDocument, position }: TextDocumentPositionParams,
    token: CancellationToken,
  ): Promise<Hover | null> {
    const document = this.options.workspace.get(textDocument.uri);
    if (!document) return null;
    const offset = document.offsetAt(position);
    const rulings = await this.prepare(document, pointAt(offset), token);
    if (!rulings) return null;
    const ruling = rulingAt(rulings, offset);
    if (ruling) {
      const range = document.rangeOf(ruling.predicate);
      return { contents: this.rulingMarkup(document, ruling), range };
    }
    const shown = unruled(this.shownIn(document, pointAt(offset)), rulings);
    const resolution = resolutionAt(shown, offset);
    if (!resolution) return null;
    return { contents: this.markup(resolution), range: document.rangeOf(resolution.predicate) };
  }

  async definition(
    { textDocument: { uri }, position }: TextDocumentPositionParams,
    token: CancellationToken,
  ): Promise<Location | null> {
    const document = this.options.workspace.get(uri);
    if (!document) return null;
    const offset = document.offsetAt(position);
    const rulings = await this.prepare(document, pointAt(offset), token);
    if (!rulings) return null;
    const around = this.options.scheduler.findingsOf(uri)?.analysisAround(offset).resolutions;
    const links = [
      ...unruled(this.shown(around), rulings).map(linkOf),
      ...rulings.map((ruling) => ({ predicate: ruling.predicate, antecedent: mentionOf(ruling) })),
    ];
    const span = definitionAt(links, offset);
    return span ? { uri, range: document.rangeOf(span) } : null;
  }

  /** Waits until a span can be answered for, and gives the rulings. Nothing after a close. */
  private async prepare(
    document: OpenDocument,
    span: Span,
    token: CancellationToken,
  ): Promise<readonly Ruling[] | undefined> {
    const { configuration, scheduler, decisions, workspace } = this.options;
    const { uri, version } = document;
    await configuration.settled;
    if (document.version === version) await this.freshen(document, span, signalOf(token));
    const rulings = scheduler.findingsOf(uri) ? await decisions.rulingsOf(document) : [];
    if (token.isCancellationRequested) {
      throw new ResponseError(LSPErrorCodes.RequestCancelled, "The request was cancelled");
    }
    if (document.version !== version) {
      throw new ResponseError(LSPErrorCodes.ContentModified, "The document has changed");
    }
    return workspace.get(uri) === document ? rulings : undefined;
  }

  /** While the model loads, shifted hints will do for a client that can be told to ask again. */
  private async freshen(document: OpenDocument, span: Span, signal: AbortSignal): Promise<void> {
    const { scheduler, client, outbox } = this.options;
    if (scheduler.findingsOf(document.uri)?.isFresh(span)) return;
    const freshening = scheduler.freshen(document.uri, span, signal);
    if (scheduler.isWarm || !client.canRefreshHints || this.shownIn(document, span).length === 0) {
      await freshening;
      return;
    }
    void freshening.then((isFresh) => {
      if (isFresh) outbox.refreshHints();
    });
  }

  private shownIn({ uri }: OpenDocument, span: Span): Resolution[] {
    return this.shown(this.options.scheduler.findingsOf(uri)?.analysisIn(span).resolutions);
  }

  private shown(resolutions: readonly Resolution[] = []): Resolution[] {
    const settings = this.options.configuration.current;
    if (settings.review.blind) return [];
    return resolutions.filter((resolution) => isShown(resolution, settings));
  }

  private toLsp(document: OpenDocument, { offset, text, antecedent, resolution }: Hint): InlayHint {
    const { uri, version } = document;
    const location = antecedent && { uri, range: document.rangeOf(antecedent) };
    return {
      position: document.positionAt(offset),
      label: [{ value: text, location }],
      ...(this.options.client.canResolveTooltips
        ? { data: { uri, version, offset } satisfies z.infer<typeof hintData> }
        : { tooltip: this.markup(resolution) }),
    };
  }

  private rulingToLsp(document: OpenDocument, ruling: Ruling): InlayHint | undefined {
    const value = rulingHint(document.getText(), ruling);
    if (value === undefined) return undefined;
    const mention = mentionOf(ruling);
    const location = mention && { uri: document.uri, range: document.rangeOf(mention) };
    return {
      position: document.positionAt(ruling.predicate.start),
      label: [{ value, location }],
      tooltip: this.rulingMarkup(document, ruling),
    };
  }

  private rulingMarkup(document: OpenDocument, ruling: Ruling): MarkupContent {
    const value = rulingHover(document.getText(), ruling, this.options.client.hoverStyle.language);
    return { kind: MarkupKind.Markdown, value };
  }

  private markup(resolution: Resolution): MarkupContent {
    const value = hoverText(resolution, this.options.client.hoverStyle);
    return { kind: MarkupKind.Markdown, value };
  }
}

function pointAt(offset: number): Span {
  return { start: offset, end: offset };
}

function signalOf(token: CancellationToken): AbortSignal {
  if (token.isCancellationRequested) return AbortSignal.abort();
  const controller = new AbortController();
  token.onCancellationRequested(() => {
    controller.abort();
  });
  return controller.signal;
}

import {
  type CancellationToken,
  type Hover,
  type InlayHint,
  type InlayHintParams,
  type Location,
  type MarkupContent,
  MarkupKind,
  type TextDocumentPositionParams,
} from "vscode-languageserver/node";
import { z } from "zod";
import { definitionAt, type Hint, hintsIn, isShown, linkOf, resolutionAt } from "../ide/hints";
import { hoverText } from "../ide/hover";
import { mentionOf, type Ruling, rulingAt, rulingHint, rulingHover } from "../ide/rulings";
import { REACH } from "../subjects/candidates";
import type { Resolution } from "../subjects/resolution";
import { contains, type Span } from "../text/span";
import type { OpenDocument } from "./open-document";
import type { Context, Service } from "./service";
import { pointAt, type View } from "./views";

/** What a hint carries, to be found again when its tooltip is wanted. */
const hintData = z.object({ uri: z.string(), version: z.number(), offset: z.number() });

export const serveHints: Service = (context) => {
  const { connection } = context;
  const hinting = new Hinting(context);
  connection.languages.inlayHint.on((params, token) => hinting.inlayHints(params, token));
  connection.languages.inlayHint.resolve((hint, token) => hinting.resolveInlayHint(hint, token));
  connection.onHover((params, token) => hinting.hover(params, token));
  connection.onDefinition((params, token) => hinting.definition(params, token));
  return {
    inlayHintProvider: { resolveProvider: true },
    hoverProvider: true,
    definitionProvider: true,
  };
};

/** Answers the editor's requests. A document that is not open gets null. */
class Hinting {
  constructor(private readonly context: Context) {}

  async inlayHints(
    { textDocument: { uri }, range }: InlayHintParams,
    token: CancellationToken,
  ): Promise<InlayHint[] | null> {
    const span = this.context.workspace.get(uri)?.spanOf(range);
    const view = span && (await this.context.views.prompt(uri, span, token));
    if (!view) return null;
    const { document, rulings } = view;
    const decided = rulings.filter(({ predicate }) => contains(span, predicate.start));
    return [
      ...hintsIn(shownIn(view, span), span).map((hint) => this.toLsp(document, hint)),
      ...decided.flatMap((ruling) => this.rulingToLsp(document, ruling) ?? []),
    ].sort((a, b) => document.offsetAt(a.position) - document.offsetAt(b.position));
  }

  async resolveInlayHint(hint: InlayHint, token: CancellationToken): Promise<InlayHint> {
    const data = hintData.safeParse(hint.data).data;
    const view = data && (await this.context.views.known(data.uri, token));
    if (!data || view?.document.version !== data.version) return hint;
    const resolution = resolutionAt(shownIn(view, pointAt(data.offset)), data.offset);
    return resolution ? { ...hint, tooltip: this.markup(resolution) } : hint;
  }

  async hover(params: TextDocumentPositionParams, token: CancellationToken): Promise<Hover | null> {
    const { view, offset } = await this.viewAt(params, token);
    if (!view) return null;
    const { document, rulings } = view;
    const ruling = rulingAt(rulings, offset);
    if (ruling) {
      const range = document.rangeOf(ruling.predicate);
      return { contents: this.rulingMarkup(document, ruling), range };
    }
    const resolution = resolutionAt(shownIn(view, pointAt(offset)), offset);
    if (!resolution) return null;
    return { contents: this.markup(resolution), range: document.rangeOf(resolution.predicate) };
  }

  async definition(
    params: TextDocumentPositionParams,
    token: CancellationToken,
  ): Promise<Location | null> {
    const { view, offset } = await this.viewAt(params, token);
    if (!view) return null;
    // Markup can put a predicate much further from its subject than the prose does.
    const around = { start: offset - 10 * REACH.after, end: offset + 10 * REACH.before };
    const links = [
      ...shownIn(view, around).map(linkOf),
      ...view.rulings.map((it) => ({ predicate: it.predicate, antecedent: mentionOf(it) })),
    ];
    const span = definitionAt(links, offset);
    return span ? { uri: view.document.uri, range: view.document.rangeOf(span) } : null;
  }

  private async viewAt(
    { textDocument: { uri }, position }: TextDocumentPositionParams,
    token: CancellationToken,
  ): Promise<{ view: View | undefined; offset: number }> {
    const offset = this.context.workspace.get(uri)?.offsetAt(position) ?? 0;
    return { view: await this.context.views.prompt(uri, pointAt(offset), token), offset };
  }

  private toLsp(document: OpenDocument, { offset, text, antecedent, resolution }: Hint): InlayHint {
    const { uri, version } = document;
    const location = antecedent && { uri, range: document.rangeOf(antecedent) };
    return {
      position: document.positionAt(offset),
      label: [{ value: text, location }],
      ...(this.context.client.canResolveTooltips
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
    const value = rulingHover(document.getText(), ruling, this.context.client.hoverStyle.language);
    return { kind: MarkupKind.Markdown, value };
  }

  private markup(resolution: Resolution): MarkupContent {
    const value = hoverText(resolution, this.context.client.hoverStyle);
    return { kind: MarkupKind.Markdown, value };
  }
}

function shownIn(view: View, span: Span): Resolution[] {
  return view
    .analysisIn(span)
    .resolutions.filter((it) => !it.decided && isShown(it, view.settings));
}

import {
  type CancellationToken,
  type Hover,
  type InlayHint,
  type InlayHintLabelPart,
  type InlayHintParams,
  type MarkupContent,
  MarkupKind,
  type TextDocumentPositionParams,
} from "vscode-languageserver/node";
import * as z from "zod";
import { decisionAt } from "../annotations/placement";
import type { Excerpts } from "../ide/excerpts";
import { type Hint, type HintPart, hintsIn, resolutionAt, shownPart } from "../ide/hints";
import { hoverText } from "../ide/hover";
import { JUST_NAMED } from "../ide/obvious";
import { mentionOf, type Ruling, rulingAt, rulingHint, rulingHover } from "../ide/rulings";
import type { Analysis } from "../subjects/analysis";
import type { Resolution } from "../subjects/resolution";
import { contains, type Span } from "../text/span";
import { type Cursor, cursorAt, surroundingsOf } from "./documents/cursor";
import { excerptsOf } from "./documents/excerpts";
import { pointAt, type View } from "./documents/views";
import type { Context, Service } from "./service";

/** What a hint carries, to be found again when its tooltip is wanted. */
const hintData = z.object({ uri: z.string(), version: z.number(), offset: z.number() });

/** Far enough around a range to hold its sentences, which say whether a subject is obvious. */
const SENTENCE_REACH = 1000;

export const serveHints: Service = (context) => {
  const { connection } = context;
  const hinting = new Hinting(context);
  connection.languages.inlayHint.on((params, token) => hinting.inlayHints(params, token));
  connection.languages.inlayHint.resolve((hint, token) => hinting.resolveInlayHint(hint, token));
  connection.onHover((params, token) => hinting.hover(params, token));
  return { inlayHintProvider: { resolveProvider: true }, hoverProvider: true };
};

/** Answers the editor's requests. A document that is not open gets null. */
class Hinting {
  constructor(private readonly context: Context) {}

  async inlayHints(
    { textDocument: { uri }, range }: InlayHintParams,
    token: CancellationToken,
  ): Promise<InlayHint[] | null> {
    const span = this.context.workspace.get(uri)?.spanOf(range);
    if (!span) return null;
    const needed = { start: Math.max(0, span.start - JUST_NAMED), end: span.end };
    const view = await this.context.views.prompt(uri, needed, token);
    if (!view) return null;
    const { document, rulings, settings } = view;
    const around = { start: span.start - SENTENCE_REACH, end: span.end + SENTENCE_REACH };
    const analysis = view.analysisIn(around);
    const decided = rulings.filter(({ predicate }) => contains(span, predicate.start));
    return [
      ...hintsIn(analysis, span, document.getText(), settings).map((it) => this.toLsp(view, it)),
      ...decided.flatMap((ruling) => this.rulingToLsp(view, ruling, analysis) ?? []),
    ].sort((a, b) => document.offsetAt(a.position) - document.offsetAt(b.position));
  }

  async resolveInlayHint(hint: InlayHint, token: CancellationToken): Promise<InlayHint> {
    const data = hintData.safeParse(hint.data).data;
    const view = data && (await this.context.views.known(data.uri, token));
    if (!data || view?.document.version !== data.version) return hint;
    const hover = await this.hoverAt({ view, offset: data.offset });
    return hover ? { ...hint, tooltip: hover.contents } : hint;
  }

  async hover(params: TextDocumentPositionParams, token: CancellationToken): Promise<Hover | null> {
    const cursor = await cursorAt(this.context, params, token);
    return cursor ? this.hoverAt(cursor) : null;
  }

  private async hoverAt(cursor: Cursor): Promise<(Hover & { contents: MarkupContent }) | null> {
    const { view, offset } = cursor;
    const { document, rulings, settings } = view;
    const ruling = rulingAt(rulings, offset);
    if (ruling) {
      const contents = this.rulingMarkup(view, ruling, view.analysisIn(surroundingsOf(offset)));
      return { contents, range: document.rangeOf(ruling.predicate) };
    }
    const { resolutions } = shownPart(view.analysisIn(pointAt(offset)), settings);
    const resolution = resolutionAt(resolutions, offset);
    if (!resolution) return null;
    const contents = this.markup(view, resolution, await excerptsOf(document));
    return { contents, range: document.rangeOf(resolution.predicate) };
  }

  private toLsp(view: View, { offset, parts, resolution }: Hint): InlayHint {
    const { uri, version } = view.document;
    return {
      position: view.document.positionAt(offset),
      label: parts.map((part) => labelPartOf(part, view)),
      ...(this.context.client.canResolveTooltips
        ? { data: { uri, version, offset } satisfies z.infer<typeof hintData> }
        : { tooltip: this.markup(view, resolution) }),
    };
  }

  private rulingToLsp(view: View, ruling: Ruling, analysis: Analysis): InlayHint | undefined {
    const { document } = view;
    const result = decisionAt(analysis.resolutions, ruling.predicate);
    const text = rulingHint(document.getText(), ruling, result);
    if (text === undefined) return undefined;
    return {
      position: document.positionAt(ruling.predicate.start),
      label: [labelPartOf({ text, antecedent: mentionOf(ruling) }, view)],
      tooltip: this.rulingMarkup(view, ruling, analysis),
    };
  }

  private rulingMarkup({ document }: View, ruling: Ruling, analysis: Analysis): MarkupContent {
    const { language } = this.context.client;
    const result = decisionAt(analysis.resolutions, ruling.predicate);
    const value = rulingHover(document.getText(), ruling, language, result);
    return { kind: MarkupKind.Markdown, value };
  }

  /** A tooltip that goes with every hint has no excerpts, as they take a reading of the document. */
  private markup(view: View, resolution: Resolution, excerpts?: Excerpts): MarkupContent {
    const { document, config } = view;
    const linkTo = ({ start }: Span): string => {
      const { line, character } = document.positionAt(start);
      return `${document.uri}#L${line + 1},${character + 1}`;
    };
    const quote = excerpts?.around.bind(excerpts);
    const { language, allowedTags } = this.context.client;
    const setting = { language, allowedTags, cast: config.cast, linkTo, quote };
    return { kind: MarkupKind.Markdown, value: hoverText(resolution, setting) };
  }
}

function labelPartOf({ text, antecedent }: HintPart, { document }: View): InlayHintLabelPart {
  const location = antecedent && { uri: document.uri, range: document.rangeOf(antecedent) };
  return { value: text, location };
}

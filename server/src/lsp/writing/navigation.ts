import {
  type CancellationToken,
  type DocumentHighlight,
  DocumentHighlightKind,
  type Location,
  type ReferenceParams,
  type WorkDoneProgressReporter,
} from "vscode-languageserver/node";
import { antecedentOf } from "../../ide/clauses";
import { shownPart } from "../../ide/hints";
import { definitionAt, predicatesOf, type Target, targetAt } from "../../ide/navigation";
import type { Analysis } from "../../subjects/analysis";
import type { Span } from "../../text/span";
import { type Cursor, cursorAt, surroundingsOf } from "../documents/cursor";
import { EVERYWHERE, pointAt, type View } from "../documents/views";
import { wholeView } from "../documents/whole-view";
import type { Context, Service } from "../service";

/** Many screens each way. A novel's narrator has thousands of predicates, too many for each key. */
const HIGHLIGHT_REACH = 20_000;

/** Where Shugo has nothing to say it answers null, and the editor falls back on its own means. */
export const serveNavigation: Service = (context) => {
  const { connection } = context;
  connection.onDocumentHighlight(async (params, token) => {
    const cursor = await cursorAt(context, params, token);
    return cursor ? highlightsAt(cursor) : null;
  });
  connection.onDefinition(async (params, token) => {
    const cursor = await cursorAt(context, params, token);
    return cursor ? definitionOf(cursor) : null;
  });
  connection.onReferences((params, token, progress) =>
    referencesAt(context, params, token, progress),
  );
  return {
    documentHighlightProvider: true,
    definitionProvider: true,
    referencesProvider: { workDoneProgress: true },
  };
};

/** This comes at each move of the cursor, so it makes do with what has been analysed so far. */
function highlightsAt(cursor: Cursor): DocumentHighlight[] | null {
  const { view, offset } = cursor;
  const target = targetOf(cursor);
  const mention = target && antecedentOf(target);
  if (!mention) return null;
  const around = { start: offset - HIGHLIGHT_REACH, end: offset + HIGHLIGHT_REACH };
  const predicates = target.isPredicate ? [target.span] : predicatesIn(around, target, view);
  if (predicates.length === 0) return null;
  const { Read, Write } = DocumentHighlightKind;
  return [
    { range: view.document.rangeOf(mention), kind: Write },
    ...predicates.map((span) => ({ range: view.document.rangeOf(span), kind: Read })),
  ];
}

function definitionOf({ view, offset }: Cursor): Location | null {
  const span = definitionAt(shownIn(view, surroundingsOf(offset)), offset);
  return span ? locationOf(span, view) : null;
}

async function referencesAt(
  context: Context,
  params: ReferenceParams,
  token: CancellationToken,
  progress: WorkDoneProgressReporter,
): Promise<Location[] | null> {
  const cursor = await cursorAt(context, params, token);
  const target = cursor && targetOf(cursor);
  const view = target && (await wholeView(context, params.textDocument.uri, token, progress));
  if (!view) return null;
  const predicates = predicatesIn(EVERYWHERE, target, view);
  if (predicates.length === 0) return null;
  const mention = params.context.includeDeclaration ? antecedentOf(target) : undefined;
  return [mention ?? [], predicates].flat().map((span) => locationOf(span, view));
}

function targetOf({ view, offset }: Cursor): Target | undefined {
  return targetAt(shownIn(view, pointAt(offset)), offset);
}

function predicatesIn(span: Span, target: Target, view: View): Span[] {
  return predicatesOf(target, shownIn(view, span), view.document.getText());
}

function shownIn(view: View, span: Span): Analysis {
  return shownPart(view.analysisIn(span), view.settings);
}

function locationOf(span: Span, { document }: View): Location {
  return { uri: document.uri, range: document.rangeOf(span) };
}

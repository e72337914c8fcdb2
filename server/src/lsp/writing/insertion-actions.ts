import {
  type CancellationToken,
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  TextEdit,
} from "vscode-languageserver/node";
import { clauseNear } from "../../ide/clauses";
import { shownPart } from "../../ide/hints";
import { waysToWriteIn } from "../../ide/insertions";
import { speakerOf } from "../../support/language";
import { cursorAt, surroundingsOf } from "../documents/cursor";
import { pointAt } from "../documents/views";
import type { Context } from "../service";

const say = speakerOf({
  insert: { en: "Write in the subject: {words}", ja: "主語を書き入れる: {words}" },
});

/** Quick fixes that write in the subject of the predicate at the cursor. */
export async function insertionActions(
  { textDocument, range }: CodeActionParams,
  context: Context,
  token: CancellationToken,
): Promise<CodeAction[]> {
  const cursor = await cursorAt(context, { textDocument, position: range.start }, token);
  if (!cursor) return [];
  const { view, offset } = cursor;
  const { document, settings, config } = view;
  const resolution = clauseNear(
    shownPart(view.analysisIn(pointAt(offset)), settings).resolutions,
    offset,
  );
  if (!resolution) return [];

  const { mentions } = view.analysisIn(surroundingsOf(offset));
  const { uri, format } = document;
  const manuscript = { source: document.getText(), format, mentions, words: config.fill.words };
  return waysToWriteIn(resolution, manuscript).map(({ words, edits }) => ({
    title: say(context.client.language, "insert", { words }),
    kind: CodeActionKind.QuickFix,
    edit: {
      changes: { [uri]: edits.map((it) => TextEdit.replace(document.rangeOf(it), it.text)) },
    },
  }));
}

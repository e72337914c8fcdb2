import type { CancellationToken, TextDocumentPositionParams } from "vscode-languageserver/node";
import type { Span } from "../../text/span";
import type { Context } from "../service";
import { pointAt, type View } from "./views";

/** Markup can put a predicate much further from its subject than the prose does. */
const REACH = 5000;

export interface Cursor {
  readonly view: View;
  readonly offset: number;
}

/** Waits only for the section that the cursor is in. Nothing for a document that is not open. */
export async function cursorAt(
  { workspace, views }: Context,
  { textDocument: { uri }, position }: TextDocumentPositionParams,
  token: CancellationToken,
): Promise<Cursor | undefined> {
  const offset = workspace.get(uri)?.offsetAt(position) ?? 0;
  const view = await views.prompt(uri, pointAt(offset), token);
  return view && { view, offset };
}

/** As far as anything in it can be linked to the offset. */
export function surroundingsOf(offset: number): Span {
  return { start: offset - REACH, end: offset + REACH };
}

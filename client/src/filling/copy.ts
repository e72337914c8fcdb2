import { env, l10n, type TextEditor } from "vscode";
import {
  FILL_REQUEST,
  type FilledText,
  type FillParams,
} from "../../../server/src/lsp/protocol/translating";
import type { LanguageServer } from "../language-server";
import { withCancel } from "../long-work";
import { remark } from "../messages";
import { fromRange } from "../ranges";
import type { Choices } from "./choices";

/** Copies the selection, or the whole document when nothing is selected. */
export async function copyFilled(
  server: LanguageServer,
  { document, selection }: TextEditor,
  choices: Choices,
): Promise<void> {
  const range = selection.isEmpty ? undefined : fromRange(selection);
  const uri = document.uri.toString();
  const params: FillParams = { ...choices, uri, range, notes: false };
  const filled = await withCancel(l10n.t("Filling in subjects"), (watcher) =>
    server.longRequest<FilledText>(FILL_REQUEST, params, watcher),
  );
  if (!filled) return;
  await env.clipboard.writeText(filled.text);
  remark(
    range
      ? l10n.t("Copied the selection. Subjects filled in: {0}", filled.count)
      : l10n.t("Copied the whole document. Subjects filled in: {0}", filled.count),
  );
}

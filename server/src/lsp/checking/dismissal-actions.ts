import { type CodeAction, CodeActionKind, type CodeActionParams } from "vscode-languageserver/node";
import { say } from "../../ide/checks/wording";
import { DIAGNOSTIC_SOURCE, DISMISS_COMMAND, type DismissParams } from "../protocol/checking";
import type { Context } from "../service";

/** A quick fix for each finding that the editor asks about, unless there is nowhere to keep it. */
export function dismissalActions(
  { textDocument: { uri }, context: { diagnostics } }: CodeActionParams,
  { workspace, client }: Context,
): CodeAction[] {
  const document = workspace.get(uri);
  if (document?.path === undefined) return [];
  const title = say(client.language, "dismiss");
  return diagnostics
    .filter(({ source }) => source === DIAGNOSTIC_SOURCE)
    .map((diagnostic) => {
      const { version } = document;
      const params: DismissParams = { uri, position: diagnostic.range.start, version };
      const command = { title, command: DISMISS_COMMAND, arguments: [params] };
      return { title, kind: CodeActionKind.QuickFix, diagnostics: [diagnostic], command };
    });
}

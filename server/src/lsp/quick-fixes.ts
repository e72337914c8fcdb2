import { CodeActionKind } from "vscode-languageserver/node";
import { dismissalActions } from "./checking/dismissal-actions";
import type { Service } from "./service";
import { insertionActions } from "./writing/insertion-actions";

export const serveQuickFixes: Service = (context) => {
  context.connection.onCodeAction(async (params, token) => [
    ...(await insertionActions(params, context, token)),
    ...dismissalActions(params, context),
  ]);
  return { codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] } };
};

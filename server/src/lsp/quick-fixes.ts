import { CodeActionKind } from "vscode-languageserver/node";
import { dismissalActions } from "./dismissal-actions";
import { insertionActions } from "./insertion-actions";
import type { Service } from "./service";

export const serveQuickFixes: Service = (context) => {
  context.connection.onCodeAction(async (params, token) => [
    ...(await insertionActions(params, context, token)),
    ...dismissalActions(params, context),
  ]);
  return { codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] } };
};

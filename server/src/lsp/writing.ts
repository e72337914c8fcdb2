import { type CancellationToken, CodeActionKind } from "vscode-languageserver/node";
import { correctionsAt } from "./correcting";
import { dismissalActions } from "./dismissal-actions";
import { insertionActions } from "./insertion-actions";
import { listEntities } from "./listing-entities";
import { serveNavigation } from "./navigating";
import {
  CORRECTIONS_REQUEST,
  type CorrectionsParams,
  ENTITIES_REQUEST,
  type EntitiesParams,
} from "./protocol/writing";
import type { Service } from "./service";

export const serveWriting: Service = (context) => {
  const { connection } = context;
  connection.onCodeAction(async (params, token) => [
    ...(await insertionActions(params, context, token)),
    ...dismissalActions(params, context),
  ]);
  connection.onRequest(CORRECTIONS_REQUEST, (params: CorrectionsParams, token: CancellationToken) =>
    correctionsAt(context, params, token),
  );
  connection.onRequest(ENTITIES_REQUEST, (params: EntitiesParams, token: CancellationToken) =>
    listEntities(context, params, token),
  );
  return {
    ...serveNavigation(context),
    codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  };
};

import type { CancellationToken } from "vscode-languageserver/node";
import { explaining } from "../failures";
import {
  CORRECTIONS_REQUEST,
  type CorrectionsParams,
  ENTITIES_REQUEST,
  type EntitiesParams,
} from "../protocol/writing";
import type { Service } from "../service";
import { correctionsAt } from "./corrections";
import { listEntities } from "./entities";

export const serveWriting: Service = (context) => {
  const { connection } = context;
  const { language } = context.client;
  connection.onRequest(CORRECTIONS_REQUEST, (params: CorrectionsParams, token: CancellationToken) =>
    explaining(language, () => correctionsAt(context, params, token)),
  );
  connection.onRequest(ENTITIES_REQUEST, (params: EntitiesParams, token: CancellationToken) =>
    explaining(language, () => listEntities(context, params, token)),
  );
  return {};
};

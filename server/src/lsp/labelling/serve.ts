import type { FileRename } from "vscode-languageserver/node";
import { followRename } from "../../annotations/renames";
import { pathOf } from "../documents/file-uris";
import { explaining } from "../failures";
import { longWork } from "../long-work";
import {
  DECIDE_REQUEST,
  type DecideParams,
  DISCARD_REQUEST,
  type DiscardParams,
  PROGRESS_REQUEST,
  REVIEW_REQUEST,
  type ReviewParams,
} from "../protocol/labelling";
import type { Service } from "../service";
import { discardOrphan, progressOf } from "./progress";
import { Reviews } from "./reviews";

/** Serves the labelling requests, and follows the annotation files through renames. */
export const serveLabelling: Service = (context) => {
  const { connection, client, outbox, redraw } = context;
  const reviews = new Reviews(context);

  async function change<T>(work: () => Promise<T>): Promise<T> {
    const result = await explaining(client.language, work);
    redraw();
    return result;
  }

  async function follow(renames: readonly FileRename[]): Promise<void> {
    for (const { oldUri, newUri } of renames) {
      const [from, to] = [pathOf(oldUri), pathOf(newUri)];
      if (from === undefined || to === undefined) continue;
      await followRename(from, to).catch(outbox.warnOf.bind(outbox));
    }
    redraw();
  }

  connection.onRequest(
    REVIEW_REQUEST,
    longWork(context, (params: ReviewParams, advance) =>
      change(() => reviews.review(params, advance)),
    ),
  );
  connection.onRequest(DECIDE_REQUEST, (params: DecideParams) =>
    change(() => reviews.decide(params)),
  );
  connection.onRequest(DISCARD_REQUEST, (params: DiscardParams) =>
    change(() => discardOrphan(params)),
  );
  connection.onRequest(PROGRESS_REQUEST, (params: { readonly uri: string }) =>
    explaining(client.language, () => progressOf(params.uri, context)),
  );
  connection.workspace.onDidRenameFiles(({ files }) => void follow(files));

  const filters = [{ pattern: { glob: "**", matches: "file" as const } }];
  return { workspace: { fileOperations: { didRename: { filters } } } };
};

import {
  type Connection,
  type FileRename,
  LSPErrorCodes,
  ResponseError,
} from "vscode-languageserver/node";
import { followRename } from "../annotations/renames";
import { describeFailure } from "./failures";
import { pathOf } from "./file-uris";
import { discardOrphan, progressOf } from "./progress";
import {
  DECIDE_REQUEST,
  type DecideParams,
  DISCARD_REQUEST,
  type DiscardParams,
  PROGRESS_REQUEST,
  REVIEW_REQUEST,
  type ReviewParams,
} from "./protocol/labelling";
import { Reviews, type ReviewsOptions } from "./reviews";

/** Serves the labelling requests, and follows the annotation files through renames. */
export function serveLabelling(
  connection: Connection,
  redraw: () => void,
  options: ReviewsOptions,
): void {
  const reviews = new Reviews(options);

  async function answer<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      const message = describeFailure(error, options.language);
      throw new ResponseError(LSPErrorCodes.RequestFailed, message);
    }
  }

  async function answerAndRedraw<T>(work: () => Promise<T>): Promise<T> {
    const result = await answer(work);
    redraw();
    return result;
  }

  async function follow(renames: readonly FileRename[]): Promise<void> {
    for (const { oldUri, newUri } of renames) {
      const [from, to] = [pathOf(oldUri), pathOf(newUri)];
      if (from === undefined || to === undefined) continue;
      await followRename(from, to).catch((error: unknown) => {
        options.decisions.warn(error);
      });
    }
    redraw();
  }

  connection.onRequest(REVIEW_REQUEST, (params: ReviewParams) =>
    answerAndRedraw(() => reviews.review(params)),
  );
  connection.onRequest(DECIDE_REQUEST, (params: DecideParams) =>
    answerAndRedraw(() => reviews.decide(params)),
  );
  connection.onRequest(DISCARD_REQUEST, (params: DiscardParams) =>
    answerAndRedraw(() => discardOrphan(params)),
  );
  connection.onRequest(PROGRESS_REQUEST, (params: { readonly uri: string }) =>
    answer(() => progressOf(params.uri, options)),
  );
  connection.workspace.onDidRenameFiles(({ files }) => void follow(files));
}

import { getSystemErrorMap } from "node:util";
import {
  type CancellationToken,
  LSPErrorCodes,
  ResponseError,
  WorkDoneProgress,
  type WorkDoneProgressBegin,
  type WorkDoneProgressEnd,
  type WorkDoneProgressParams,
  type WorkDoneProgressReport,
} from "vscode-languageserver/node";
import { type Language, speakerOf } from "../ide/wording";
import { EmptyFolderError } from "../project/folders";
import { describeFailure } from "./failures";
import type { Context } from "./service";

/** Says what share of the work is done, and with which file. Throws once the work is cancelled. */
export type Advance = (share: number, message?: string) => void;

const say = speakerOf({
  title: { en: "Finding the omitted subjects", ja: "省略された主語を調べています" },
  emptyFolder: { en: "{message}", ja: "このフォルダーには、読める形式の文書がありません。" },
  system: { en: "{path}: {reason}", ja: "{path} を読み書きできません（{reason}）。" },
});

/** Makes a request's handler out of work that shows its progress, and whose errors are the user's. */
export function longWork<Params extends WorkDoneProgressParams, Result>(
  { connection, client }: Context,
  work: (params: Params, advance: Advance) => Promise<Result>,
): (params: Params, token: CancellationToken) => Promise<Result> {
  const { language } = client.hoverStyle;
  return async (params, token) => {
    const tell = (
      value: WorkDoneProgressBegin | WorkDoneProgressReport | WorkDoneProgressEnd,
    ): void => {
      if (params.workDoneToken === undefined) return;
      connection
        .sendProgress(WorkDoneProgress.type, params.workDoneToken, value)
        .catch(() => undefined);
    };
    let last: string | undefined;
    const advance: Advance = (share, message) => {
      if (token.isCancellationRequested) {
        throw new ResponseError(LSPErrorCodes.RequestCancelled, "The request was cancelled");
      }
      const percentage = Math.floor(100 * share);
      const state = [percentage, message].join();
      if (state !== last) tell({ kind: "report", percentage, message });
      last = state;
    };

    tell({ kind: "begin", title: say(language, "title"), percentage: 0 });
    try {
      return await work(params, advance);
    } catch (error) {
      if (error instanceof ResponseError) throw error;
      throw new ResponseError(LSPErrorCodes.RequestFailed, explain(error, language));
    } finally {
      tell({ kind: "end" });
    }
  };
}

export function explain(error: unknown, language: Language): string {
  if (error instanceof EmptyFolderError)
    return say(language, "emptyFolder", { message: error.message });
  const { errno = 0, path } = Object(error) as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1];
  return reason && path
    ? say(language, "system", { path, reason })
    : describeFailure(error, language);
}

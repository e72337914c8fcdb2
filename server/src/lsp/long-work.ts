import type { CancellationToken, WorkDoneProgressParams } from "vscode-languageserver/node";
import { say } from "../ide/wording";
import { throwIfCancelled } from "./cancellation";
import { explaining } from "./failures";
import type { Context } from "./service";

/** Says what share of the work is done, and with which file. Throws once the work is cancelled. */
export type Advance = (share: number, message?: string) => void;

/** Makes a request's handler out of work that shows its progress, and whose errors are the user's. */
export function longWork<Params extends WorkDoneProgressParams, Result>(
  { connection, client: { language } }: Context,
  work: (params: Params, advance: Advance) => Promise<Result>,
): (params: Params, token: CancellationToken) => Promise<Result> {
  return async (params, token) => {
    const progress = connection.window.attachWorkDoneProgress(params.workDoneToken);
    let last: string | undefined;
    const advance: Advance = (share, message) => {
      throwIfCancelled(token);
      const percentage = Math.floor(100 * share);
      const state = [percentage, message].join();
      if (state === last) return;
      last = state;
      if (message === undefined) progress.report(percentage);
      else progress.report(percentage, message);
    };

    progress.begin(say(language, "reading"), 0, undefined, true);
    try {
      return await explaining(language, () => work(params, advance));
    } finally {
      progress.done();
    }
  };
}

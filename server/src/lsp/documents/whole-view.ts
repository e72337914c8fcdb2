import type { CancellationToken, WorkDoneProgressReporter } from "vscode-languageserver/node";
import { say } from "../../ide/wording";
import type { Context } from "../service";
import { EVERYWHERE, type View } from "./views";

const REPORT_MS = 250;

/** Waits for a whole document, and tells of its progress meanwhile. */
export async function wholeView(
  { views, scheduler, client }: Context,
  uri: string,
  token: CancellationToken,
  progress: WorkDoneProgressReporter,
): Promise<View | undefined> {
  progress.begin(say(client.language, "reading"), 0, undefined, true);
  const timer = setInterval(() => {
    const { done = 0, total = 0 } = scheduler.resultsOf(uri)?.progress ?? {};
    if (total > 0) progress.report(Math.floor((100 * done) / total));
  }, REPORT_MS);
  try {
    return await views.fresh(uri, EVERYWHERE, token);
  } finally {
    clearInterval(timer);
    progress.done();
  }
}

import { CancellationTokenSource, EventEmitter, ProgressLocation, window } from "vscode";
import type { Watcher } from "./language-server";

/** Work that ends sooner shows nothing, or a notification would flash at every copy. */
const PATIENCE_MS = 500;

/** Shows progress and a Cancel button for as long as the work takes. Nothing if it is cancelled. */
export async function withCancel<T>(
  title: string,
  work: (watcher: Watcher) => Promise<T>,
): Promise<T | undefined> {
  const cancellation = new CancellationTokenSource();
  const percentages = new EventEmitter<number>();
  const { token } = cancellation;
  const result = work({ token, onProgress: percentages.fire.bind(percentages) });
  const timer = setTimeout(() => {
    const options = { title: `Shugo: ${title}`, location: ProgressLocation.Notification };
    void window.withProgress({ ...options, cancellable: true }, (progress, button) => {
      let shown = 0;
      percentages.event((percentage) => {
        progress.report({ increment: percentage - shown });
        shown = percentage;
      });
      button.onCancellationRequested(cancellation.cancel.bind(cancellation));
      return Promise.allSettled([result]);
    });
  }, PATIENCE_MS);
  try {
    const value = await result;
    return token.isCancellationRequested ? undefined : value;
  } catch (error) {
    if (token.isCancellationRequested) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    percentages.dispose();
  }
}

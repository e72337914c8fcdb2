import { type CancellationToken, LSPErrorCodes, ResponseError } from "vscode-languageserver/node";

export function throwIfCancelled(token: CancellationToken): void {
  if (!token.isCancellationRequested) return;
  throw new ResponseError(LSPErrorCodes.RequestCancelled, "The request was cancelled");
}

export function throwIfChanged(document: { readonly version: number }, since: number): void {
  if (document.version === since) return;
  throw new ResponseError(LSPErrorCodes.ContentModified, "The document has changed");
}

export function signalOf(token: CancellationToken): AbortSignal {
  if (token.isCancellationRequested) return AbortSignal.abort();
  const controller = new AbortController();
  token.onCancellationRequested(() => {
    controller.abort();
  });
  return controller.signal;
}

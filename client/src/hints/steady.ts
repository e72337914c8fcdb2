import type { Middleware } from "vscode-languageclient/node";

/** An edit voids a request under way, and VS Code would take that for "no hints" and erase them. */
export const steadyHints: Middleware = {
  async provideInlayHints(document, range, token, next) {
    for (;;) {
      const { version } = document;
      const hints = await next(document, range, token);
      if (document.version === version || token.isCancellationRequested) return hints;
    }
  },
};

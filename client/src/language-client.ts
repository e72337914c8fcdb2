import { l10n, type LogOutputChannel } from "vscode";
import { LanguageClient, type Middleware, State, TransportKind } from "vscode-languageclient/node";
import { type Status, STATUS_NOTIFICATION } from "../../server/src/lsp/protocol";
import { isRealDocument } from "./documents";
import { SECTION } from "./settings";

export interface ClientOptions {
  /** The path of the server's script. */
  readonly module: string;
  readonly log: LogOutputChannel;
  readonly onStatus: (status: Status) => void;
}

/** A document selector can only list schemes, and any extension may add a file system. */
const realDocumentsOnly: Middleware = {
  didOpen: async (document, next) => {
    if (isRealDocument(document)) await next(document);
  },
  didChange: async (change, next) => {
    if (isRealDocument(change.document)) await next(change);
  },
  didClose: async (document, next) => {
    if (isRealDocument(document)) await next(document);
  },
};

export function createClient(
  { module, log, onStatus }: ClientOptions,
  languages: readonly string[],
): LanguageClient {
  const client = new LanguageClient(
    SECTION,
    "Shugo",
    { module, transport: TransportKind.ipc },
    {
      documentSelector: languages.map((language) => ({ language })),
      middleware: realDocumentsOnly,
      // Hovers quote the document, so they are never trusted to run commands.
      markdown: { supportHtml: true },
      outputChannel: log,
    },
  );
  client.onNotification(STATUS_NOTIFICATION, onStatus);
  client.onDidChangeState(({ newState }) => {
    if (newState === State.Starting) onStatus({ state: "loading" });
    else if (newState === State.Running) onStatus({ state: "idle" });
    else onStatus({ state: "error", message: l10n.t("The language server has stopped.") });
  });
  return client;
}

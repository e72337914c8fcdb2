import { isAbsolute } from "node:path";
import { type Disposable, l10n, type LogOutputChannel, type Uri, workspace } from "vscode";
import {
  DidChangeWatchedFilesNotification,
  FileChangeType,
  type FileEvent,
  LanguageClient,
  type Middleware,
  State,
  TransportKind,
  WorkDoneProgress,
} from "vscode-languageclient/node";
import { type Status, STATUS_NOTIFICATION } from "../../server/src/lsp/protocol/status";
import { isRealDocument } from "./documents";
import { steadyHints } from "./hints/steady";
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

/**
 * VS Code hides an untrusted workspace's own `modelFolder`. But a relative path in the user's
 * settings would lead into that workspace all the same.
 */
const trustedModelsOnly: Middleware["workspace"] = {
  async configuration(params, token, next) {
    const sections = await next(params, token);
    const folder = String(workspace.getConfiguration(SECTION).get("modelFolder"));
    if (workspace.isTrusted || isAbsolute(folder) || !Array.isArray(sections)) return sections;
    return sections.map((section: object) => ({ ...section, modelFolder: "" }));
  },
};

export class ShugoClient extends LanguageClient {
  onPercentage(workDoneToken: string, listen: (percentage: number) => void): Disposable {
    return this.onProgress(WorkDoneProgress.type, workDoneToken, (progress) => {
      if (progress.kind !== "end") listen(progress.percentage ?? 0);
    });
  }

  noteChangeOf(file: Uri): Promise<void> {
    const changes: FileEvent[] = [{ uri: file.toString(), type: FileChangeType.Changed }];
    return this.sendNotification(DidChangeWatchedFilesNotification.type, { changes });
  }
}

export function createClient(
  { module, log, onStatus }: ClientOptions,
  languages: readonly string[],
): ShugoClient {
  const client = new ShugoClient(
    SECTION,
    "Shugo",
    { module, transport: TransportKind.ipc },
    {
      documentSelector: languages.map((language) => ({ language })),
      middleware: { ...realDocumentsOnly, ...steadyHints, workspace: trustedModelsOnly },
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

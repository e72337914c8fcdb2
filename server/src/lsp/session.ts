import { TextDocumentItem, TextDocumentSyncKind } from "vscode-languageserver/node";
import { ANNOTATION_SUFFIX } from "../annotations/paths";
import { CONFIG_NAME } from "../project/config-file";
import { RESTART_REQUEST } from "./protocol/status";
import type { Service } from "./service";

/** Follows the editor's documents and files, from its start to its end. */
export const serveSession: Service = (context) => {
  const { connection, configuration, workspace, scheduler, outbox, events, redraw } = context;
  connection.onInitialized(() => {
    configuration.start();
    outbox.watchFiles(`**/{*${ANNOTATION_SUFFIX},${CONFIG_NAME}}`);
  });
  connection.onDidOpenTextDocument(({ textDocument }) => {
    if (TextDocumentItem.is(textDocument)) workspace.open(textDocument);
    else outbox.log("A document was opened without its URI, language, version or text.");
  });
  connection.onDidChangeTextDocument(workspace.change.bind(workspace));
  connection.onDidCloseTextDocument(({ textDocument }) => {
    workspace.close(textDocument.uri);
    events.emit("closed", textDocument.uri);
  });
  connection.onDidChangeWatchedFiles(redraw);
  connection.onRequest(RESTART_REQUEST, () => {
    context.restart();
    redraw();
  });
  connection.onShutdown(scheduler.stop.bind(scheduler));
  // The process would see its channel close, but not while it is busy in native code.
  process.once("exit", scheduler.stop.bind(scheduler));

  return { textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental } };
};

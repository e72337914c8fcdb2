import { type Connection, TextDocumentSyncKind } from "vscode-languageserver/node";

/** Serves Shugo on a connection, and starts listening. */
export function startServer(connection: Connection): void {
  connection.onInitialize(() => ({
    capabilities: { textDocumentSync: TextDocumentSyncKind.Incremental },
  }));
  connection.listen();
}

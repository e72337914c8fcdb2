import { createConnection } from "vscode-languageserver/node";
import { startServer } from "./server";

// The transport comes from the command line: --node-ipc or --stdio.
startServer(createConnection());

// An editor that dies closes the IPC channel. The connection itself watches only standard input.
process.on("disconnect", () => process.exit(1));

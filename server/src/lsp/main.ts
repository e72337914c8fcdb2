import { createConnection } from "vscode-languageserver/node";
import { startServer } from "./server";

// The transport comes from the command line: --node-ipc or --stdio.
startServer(createConnection());

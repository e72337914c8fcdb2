import type { Connection } from "vscode-languageserver/node";
import { serveChecking } from "./checking/serve";
import { describeClient } from "./client";
import { createContext } from "./context";
import { serveHints } from "./hints";
import { serveLabelling } from "./labelling/serve";
import { serveQuickFixes } from "./quick-fixes";
import { serveSession } from "./session";
import { serveTranslating } from "./translating/serve";
import { serveNavigation } from "./writing/navigation";
import { serveWriting } from "./writing/serve";

const SERVICES = [
  serveSession,
  serveHints,
  serveNavigation,
  serveQuickFixes,
  serveWriting,
  serveTranslating,
  serveChecking,
  serveLabelling,
];

/** Serves Shugo on a connection, and starts listening. */
export function startServer(connection: Connection): void {
  connection.onInitialize((params) => {
    const context = createContext(connection, describeClient(params));
    const offers = SERVICES.map((service) => service(context));
    const capabilities = offers.reduce((all, offer) => ({ ...all, ...offer }));
    return { serverInfo: { name: "shugo" }, capabilities };
  });
  connection.listen();
}

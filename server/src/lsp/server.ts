import { join } from "node:path";
import {
  type Connection,
  type InitializeResult,
  MessageType,
  TextDocumentSyncKind,
} from "vscode-languageserver/node";
import { AnalysisProcess } from "../worker/analysis-process";
import { Scheduler } from "../worker/scheduler";
import { type Client, describeClient } from "./client";
import { Configuration } from "./configuration";
import { Features } from "./features";
import { Outbox } from "./outbox";
import { RESTART_REQUEST } from "./protocol";
import { StatusReporter } from "./status-reporter";
import { Workspace } from "./workspace";

/** Every bundle lies directly in `dist/`. */
const WORKER_SCRIPT = join(__dirname, "worker.js");

const ABOUT_SERVER: InitializeResult = {
  serverInfo: { name: "shugo" },
  capabilities: {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
    inlayHintProvider: { resolveProvider: true },
    hoverProvider: true,
    definitionProvider: true,
  },
};

/** Serves Shugo on a connection, and starts listening. */
export function startServer(connection: Connection): void {
  connection.onInitialize((params) => {
    serve(connection, describeClient(params));
    return ABOUT_SERVER;
  });
  connection.listen();
}

function serve(connection: Connection, client: Client): void {
  const outbox = new Outbox(connection, client);
  const status = new StatusReporter((value) => {
    outbox.status(value);
  });
  const scheduler: Scheduler = new Scheduler({
    start: (onCrash) => new AnalysisProcess(WORKER_SCRIPT, onCrash),
    onActivity: (activity) => {
      status.report(activity);
    },
    onFailure: (message) => {
      outbox.show(MessageType.Error, `Shugo: ${message}`);
    },
    onRefusal: (uri, reason) => {
      workspace.refuse(uri, reason);
    },
    log: (line) => {
      outbox.log(line);
    },
  });
  const configuration: Configuration = new Configuration(connection, client, () => {
    workspace.applySettings();
    outbox.refreshHints();
  });
  const workspace = new Workspace({
    scheduler,
    settings: () => configuration.current,
    warn: (message) => {
      outbox.show(MessageType.Warning, message);
    },
  });
  const features = new Features({ client, configuration, scheduler, workspace, outbox });

  connection.onDidOpenTextDocument(({ textDocument }) => {
    workspace.open(textDocument);
  });
  connection.onDidChangeTextDocument((params) => {
    workspace.change(params);
  });
  connection.onDidCloseTextDocument(({ textDocument }) => {
    workspace.close(textDocument.uri);
  });
  connection.languages.inlayHint.on((params, token) => features.inlayHints(params, token));
  connection.languages.inlayHint.resolve((hint) => features.resolveInlayHint(hint));
  connection.onHover((params, token) => features.hover(params, token));
  connection.onDefinition((params, token) => features.definition(params, token));
  connection.onRequest(RESTART_REQUEST, () => {
    scheduler.restart();
    outbox.refreshHints();
  });
  connection.onShutdown(() => {
    scheduler.stop();
  });
  // The process would see its channel close, but not while it is busy in native code.
  process.once("exit", () => {
    scheduler.stop();
  });
}

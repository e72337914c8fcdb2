import { join } from "node:path";
import {
  type Connection,
  type InitializeResult,
  MessageType,
  TextDocumentSyncKind,
} from "vscode-languageserver/node";
import { ANNOTATION_SUFFIX } from "../annotations/paths";
import { AnalysisProcess } from "../worker/analysis-process";
import { Scheduler } from "../worker/scheduler";
import { Surveyor } from "../worker/survey";
import { type Client, describeClient } from "./client";
import { Configuration } from "./configuration";
import { Decisions } from "./decisions";
import { Features } from "./features";
import { serveLabelling } from "./labelling";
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
    workspace: {
      fileOperations: { didRename: { filters: [{ pattern: { glob: "**", matches: "file" } }] } },
    },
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
    start: (onCrash) => new AnalysisProcess(WORKER_SCRIPT, configuration.modelFolder, onCrash),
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
  const surveyor = new Surveyor(scheduler);
  const restart = (): void => {
    surveyor.forget();
    scheduler.restart();
  };
  const configuration: Configuration = new Configuration(connection, client, (isNewModel) => {
    if (isNewModel) restart();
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
  const { language } = client.hoverStyle;
  const decisions = new Decisions({
    settings: () => configuration.current,
    language,
    show: outbox.show.bind(outbox),
  });
  const features = new Features({ client, configuration, scheduler, workspace, decisions, outbox });
  serveLabelling(connection, outbox, { language, configuration, workspace, decisions, surveyor });

  connection.onInitialized(() => {
    configuration.start();
    outbox.watchFiles(`**/*${ANNOTATION_SUFFIX}`);
  });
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
    restart();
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

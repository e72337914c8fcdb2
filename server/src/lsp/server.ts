import { EventEmitter } from "node:events";
import { join } from "node:path";
import {
  type Connection,
  type ServerCapabilities,
  MessageType,
  TextDocumentSyncKind,
} from "vscode-languageserver/node";
import { ANNOTATION_SUFFIX } from "../annotations/paths";
import { CONFIG_NAME } from "../project/config-file";
import { inLanguage } from "../support/language";
import { AnalysisProcess } from "../worker/analysis-process";
import { Scheduler } from "../worker/scheduler";
import { Surveyor } from "../worker/survey";
import { serveChecking } from "./checking";
import { type Client, describeClient } from "./client";
import { Configuration } from "./configuration";
import { Decisions } from "./decisions";
import { serveHints } from "./hinting";
import { serveLabelling } from "./labelling";
import { Outbox } from "./outbox";
import { Projects } from "./projects";
import { RESTART_REQUEST } from "./protocol/status";
import type { Context } from "./service";
import { StatusReporter } from "./status-reporter";
import { serveTranslating } from "./translating";
import { Views } from "./views";
import { Workspace } from "./workspace";
import { serveWriting } from "./writing";

/** Every bundle lies directly in `dist/`. */
const WORKER_SCRIPT = join(__dirname, "worker.js");

const SERVICES = [serveHints, serveWriting, serveTranslating, serveChecking];

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  workspace: {
    fileOperations: { didRename: { filters: [{ pattern: { glob: "**", matches: "file" } }] } },
  },
};

/** Serves Shugo on a connection, and starts listening. */
export function startServer(connection: Connection): void {
  connection.onInitialize((params) => {
    const context = serve(connection, describeClient(params));
    const offers = SERVICES.map((service) => service(context));
    const capabilities = offers.reduce((all, offer) => ({ ...all, ...offer }), CAPABILITIES);
    return { serverInfo: { name: "shugo" }, capabilities };
  });
  connection.listen();
}

function serve(connection: Connection, client: Client): Context {
  const events: Context["events"] = new EventEmitter();
  const redraw = (): void => {
    outbox.refreshHints();
    events.emit("outdated");
  };
  const { language } = client.hoverStyle;
  const outbox = new Outbox(connection, client);
  const status = new StatusReporter((value) => {
    outbox.status(value);
  });
  const scheduler: Scheduler = new Scheduler({
    start: (onCrash) => new AnalysisProcess(WORKER_SCRIPT, configuration.modelFolder, onCrash),
    onActivity: (activity) => {
      status.report(
        activity.state === "error"
          ? { ...activity, message: inLanguage(activity.message, language) }
          : activity,
      );
      if (activity.state === "ready") events.emit("settled");
    },
    onFailure: (message) => {
      outbox.show(MessageType.Error, `Shugo: ${inLanguage(message, language)}`);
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
    redraw();
  });
  const workspace = new Workspace({
    scheduler,
    settings: () => configuration.current,
    warn: (message) => {
      outbox.show(MessageType.Warning, inLanguage(message, language));
    },
  });
  const decisions = new Decisions({
    settings: () => configuration.current,
    language,
    show: outbox.show.bind(outbox),
  });
  const projects = new Projects({
    root: client.root,
    onNewNames: ({ uri }) => {
      scheduler.reread(uri);
    },
    warn: decisions.warn.bind(decisions),
  });
  serveLabelling(connection, redraw, { language, configuration, workspace, decisions, surveyor });

  connection.onInitialized(() => {
    configuration.start();
    outbox.watchFiles(`**/{*${ANNOTATION_SUFFIX},${CONFIG_NAME}}`);
  });
  connection.onDidOpenTextDocument(({ textDocument }) => {
    workspace.open(textDocument);
  });
  connection.onDidChangeTextDocument((params) => {
    workspace.change(params);
  });
  connection.onDidCloseTextDocument(({ textDocument }) => {
    workspace.close(textDocument.uri);
    events.emit("closed", textDocument.uri);
  });
  connection.onDidChangeWatchedFiles(redraw);
  connection.onRequest(RESTART_REQUEST, () => {
    restart();
    redraw();
  });
  connection.onShutdown(() => {
    scheduler.stop();
  });
  // The process would see its channel close, but not while it is busy in native code.
  process.once("exit", () => {
    scheduler.stop();
  });
  const parts = { client, configuration, projects, scheduler, workspace, decisions, outbox };
  return { ...parts, connection, events, views: new Views(parts) };
}

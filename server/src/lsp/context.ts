import { EventEmitter } from "node:events";
import { join } from "node:path";
import { type Connection, MessageType } from "vscode-languageserver/node";
import { inLanguage } from "../support/language";
import { AnalysisProcess } from "../worker/analysis-process";
import { Scheduler } from "../worker/scheduler";
import { Surveyor } from "../worker/survey";
import type { Client } from "./client";
import { Configuration } from "./configuration";
import { Decisions } from "./documents/decisions";
import { Projects } from "./documents/projects";
import { Views } from "./documents/views";
import { Workspace } from "./documents/workspace";
import { Outbox } from "./outbox";
import type { Context } from "./service";
import type { Settings } from "./settings";
import { StatusReporter } from "./status-reporter";

/** Every bundle lies directly in `dist/`. */
const WORKER_SCRIPT = join(__dirname, "worker.js");

/** Makes the parts that the services share, and ties them together. */
export function createContext(connection: Connection, client: Client): Context {
  const events: Context["events"] = new EventEmitter();
  const outbox = new Outbox(connection, client);
  const status = new StatusReporter(outbox.status.bind(outbox));
  const settings = (): Settings => configuration.current;
  const redraw = (): void => {
    outbox.refreshHints();
    events.emit("outdated");
  };
  const restart = (): void => {
    surveyor.forget();
    scheduler.restart();
  };

  const scheduler: Scheduler = new Scheduler({
    start: (onCrash) => new AnalysisProcess(WORKER_SCRIPT, configuration.modelFolder, onCrash),
    onActivity: (activity) => {
      status.report(
        activity.state === "error"
          ? { ...activity, message: inLanguage(activity.message, client.language) }
          : activity,
      );
      if (activity.state !== "analyzing" && activity.state !== "loading") events.emit("settled");
    },
    onFailure: (message) => {
      outbox.show(MessageType.Error, message);
    },
    onRefusal: (uri, reason) => {
      workspace.refuse(uri, reason);
    },
    log: outbox.log.bind(outbox),
  });
  const surveyor = new Surveyor(scheduler);
  const configuration: Configuration = new Configuration(connection, client, (isNewModel) => {
    if (isNewModel) restart();
    workspace.applySettings();
    redraw();
  });
  const workspace = new Workspace({ scheduler, settings, outbox });
  const decisions = new Decisions({ settings, outbox });
  const projects = new Projects({
    root: client.root,
    onNewNames: ({ uri }) => {
      scheduler.reread(uri);
    },
    outbox,
  });

  const parts = { client, configuration, projects, scheduler, workspace, decisions, outbox };
  return { ...parts, connection, events, surveyor, redraw, restart, views: new Views(parts) };
}

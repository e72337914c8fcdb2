import { commands, type ExtensionContext, window, workspace } from "vscode";
import { registerChecks } from "./checks/register";
import { registerConfig } from "./config/register";
import { EntitiesPanel } from "./entities/panel";
import { registerFilling } from "./filling/register";
import { registerHints } from "./hints/register";
import { LanguageServer } from "./language-server";
import { registerProgress } from "./progress/register";
import { registerReview } from "./review/register";
import { SECTION } from "./settings";
import { StatusBar } from "./status-bar";
import { registerTour } from "./tour";

let server: LanguageServer | undefined;

export function activate(context: ExtensionContext): void {
  const statusBar = new StatusBar();
  const log = window.createOutputChannel("Shugo", { log: true });
  server = new LanguageServer({
    module: context.asAbsolutePath("dist/server.js"),
    log,
    onStatus: (status) => {
      statusBar.report(status);
    },
  });
  const entities = new EntitiesPanel(server, context.extensionUri);
  context.subscriptions.push(
    statusBar,
    log,
    entities,
    registerHints(server, () => {
      entities.refresh();
    }),
    registerConfig(server),
    registerFilling(server, context.workspaceState),
    registerChecks(server),
    registerTour(context),
    registerReview(server, context.extensionUri),
    registerProgress(server),
    commands.registerCommand("shugo.restart", () => server?.restart()),
    workspace.onDidOpenTextDocument(() => server?.update()),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(SECTION)) void server?.update();
    }),
  );
  void server.update();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}

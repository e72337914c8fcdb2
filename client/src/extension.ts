import { commands, type ExtensionContext, window, workspace } from "vscode";
import { LanguageServer } from "./language-server";
import { registerProgress } from "./progress/register";
import { registerReview } from "./review/register";
import { SECTION, toggleHints } from "./settings";
import { StatusBar } from "./status-bar";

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
  context.subscriptions.push(
    statusBar,
    log,
    registerReview(server, context.extensionUri),
    registerProgress(server),
    commands.registerCommand("shugo.toggleHints", toggleHints),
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

import { commands, Disposable, StatusBarAlignment, ThemeColor, window, workspace } from "vscode";
import type { Status } from "../../server/src/lsp/protocol/status";
import { isAnalyzed } from "./documents";
import { areHintsEnabled } from "./settings";
import { describeStatus } from "./status-description";

/** Shows the server's status while the active document is one that Shugo reads. */
export class StatusBar implements Disposable {
  private status: Status = { state: "idle" };
  private readonly item = window.createStatusBarItem("shugo.status", StatusBarAlignment.Right);
  private readonly resources = Disposable.from(
    this.item,
    window.onDidChangeActiveTextEditor(this.draw.bind(this)),
    // A document is opened anew when its language changes.
    workspace.onDidOpenTextDocument(this.draw.bind(this)),
    workspace.onDidChangeConfiguration(this.draw.bind(this)),
  );

  constructor() {
    this.item.name = "Shugo";
    this.draw();
  }

  report(status: Status): void {
    this.status = status;
    this.draw();
  }

  dispose(): void {
    this.resources.dispose();
  }

  private draw(): void {
    const status = areHintsEnabled() ? this.status : ({ state: "off" } as const);
    const { text, tooltip } = describeStatus(status);
    const hasFailed = status.state === "error";
    this.item.text = text;
    this.item.tooltip = tooltip;
    this.item.command = hasFailed ? "shugo.restart" : "shugo.chooseHintMode";
    this.item.backgroundColor = hasFailed
      ? new ThemeColor("statusBarItem.errorBackground")
      : undefined;

    const document = window.activeTextEditor?.document;
    const isShown = document !== undefined && isAnalyzed(document);
    if (isShown) this.item.show();
    else this.item.hide();
    // Keys and menus come and go with the status.
    void commands.executeCommand("setContext", "shugo.inDocument", isShown);
  }
}

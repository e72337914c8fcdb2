import {
  commands,
  type Uri,
  type Webview,
  type WebviewView,
  type WebviewViewProvider,
} from "vscode";
import { loadPage } from "../webview-page";
import type { Action, PanelView } from "./view";

export const PANEL_ID = "shugo.reviewPanel";

/**
 * Where the keys are pressed. In a text editor an IME takes letters before any keybinding can;
 * this page has no text field, so an IME stays out of it.
 */
export class ReviewPanel implements WebviewViewProvider {
  private webview: Webview | undefined;
  private wantsFocus = false;

  constructor(
    private readonly extension: Uri,
    private view: PanelView,
  ) {}

  resolveWebviewView(container: WebviewView): void {
    const { webview } = container;
    this.webview = webview;
    loadPage(webview, this.extension, "panel");
    webview.onDidReceiveMessage((action: Action) => {
      if (action.name === "ready") this.greet();
      else void commands.executeCommand(`shugo.review.${action.name}`, action);
    });
    container.onDidDispose(() => {
      if (this.webview === webview) this.webview = undefined;
    });
  }

  show(view: PanelView): void {
    this.view = view;
    void this.webview?.postMessage(view);
  }

  async focus(): Promise<void> {
    this.wantsFocus = !this.webview;
    await commands.executeCommand(`${PANEL_ID}.focus`);
  }

  /** A page that is still loading can be neither drawn nor focused. */
  private greet(): void {
    this.show(this.view);
    if (this.wantsFocus) void this.focus();
  }
}

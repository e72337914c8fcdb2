import {
  commands,
  env,
  Uri,
  type Webview,
  type WebviewView,
  type WebviewViewProvider,
} from "vscode";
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
    /** The folder that holds the page's script and style. */
    private readonly assets: Uri,
    private view: PanelView,
  ) {}

  resolveWebviewView(container: WebviewView): void {
    const { webview } = container;
    this.webview = webview;
    webview.options = { enableScripts: true, localResourceRoots: [this.assets] };
    webview.html = this.page(webview);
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

  private page(webview: Webview): string {
    const asset = (name: string): string =>
      webview.asWebviewUri(Uri.joinPath(this.assets, name)).toString();
    const { cspSource } = webview;
    const policy = `default-src 'none'; style-src ${cspSource}; script-src ${cspSource}`;
    return `<!doctype html>
<html lang="${env.language}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <link rel="stylesheet" href="${asset("panel.css")}">
  </head>
  <body><main aria-live="polite"></main><script src="${asset("panel.js")}"></script></body>
</html>`;
  }
}

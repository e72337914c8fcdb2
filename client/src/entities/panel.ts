import {
  commands,
  Disposable,
  type Range,
  Selection,
  TextEditorRevealType,
  type Uri,
  type WebviewView,
  type WebviewViewProvider,
  window,
} from "vscode";
import { command } from "../commands";
import type { LanguageServer } from "../language-server";
import { showFailure } from "../messages";
import { toRange } from "../ranges";
import { loadPage } from "../webview-page";
import { Follower } from "./follower";
import type { FromPage } from "./view";

const VIEW_ID = "shugo.entities";

/** The "who does what" view. It asks the server for nothing while it is hidden. */
export class EntitiesPanel implements WebviewViewProvider, Disposable {
  private follower: Follower | undefined;
  private readonly resources = Disposable.from(
    window.registerWebviewViewProvider(VIEW_ID, this, {
      webviewOptions: { retainContextWhenHidden: true },
    }),
    command("showEntities", () => commands.executeCommand(`${VIEW_ID}.focus`)),
  );

  constructor(
    private readonly server: LanguageServer,
    private readonly extension: Uri,
  ) {}

  resolveWebviewView(view: WebviewView): void {
    const { webview } = view;
    const follow = (): void => {
      this.stopFollowing();
      if (!view.visible) return;
      this.follower = new Follower(this.server, (message) => void webview.postMessage(message));
    };
    loadPage(webview, this.extension, "entitiespanel");
    webview.onDidReceiveMessage((message: FromPage) => {
      if (message.kind === "ready") follow();
      else this.reveal(toRange(message.range), message.takeFocus).catch(showFailure);
    });
    view.onDidChangeVisibility(follow);
    view.onDidDispose(this.stopFollowing.bind(this));
  }

  refresh(): void {
    this.follower?.refresh();
  }

  dispose(): void {
    this.stopFollowing();
    this.resources.dispose();
  }

  private stopFollowing(): void {
    this.follower?.dispose();
    this.follower = undefined;
  }

  /** Selects the predicate only while the keys are the page's, so that typing cannot erase it. */
  private async reveal(range: Range, takeFocus: boolean): Promise<void> {
    const editor = window.visibleTextEditors.find(
      ({ document }) => document === this.follower?.document,
    );
    if (!editor) return;
    editor.selection = new Selection(takeFocus ? range.start : range.end, range.start);
    editor.revealRange(range, TextEditorRevealType.InCenterIfOutsideViewport);
    if (takeFocus) await window.showTextDocument(editor.document, editor.viewColumn);
  }
}

import {
  type CancellationToken,
  CancellationTokenSource,
  Disposable,
  l10n,
  type TextDocument,
  window,
  workspace,
} from "vscode";
import {
  type Entities,
  ENTITIES_REQUEST,
  type EntitiesParams,
} from "../../../server/src/lsp/protocol/writing";
import { ANNOTATION_FILES } from "../annotation-files";
import { CONFIG_NAME } from "../config/file";
import { Delay } from "../delay";
import { isAnalyzed } from "../documents";
import type { LanguageServer } from "../language-server";
import { messageOf } from "../messages";
import { areHintsEnabled, SECTION } from "../settings";
import type { ToPage } from "./view";

/** A novel's entities come to megabytes, so they are not fetched at each keystroke. */
const PAUSE_MS = 800;

/** Keeps a page up to date with the document in view, until it is disposed of. */
export class Follower implements Disposable {
  document: TextDocument | undefined;
  private request = new CancellationTokenSource();
  private hasEntities = false;
  private readonly atPause = new Delay(() => void this.load(), PAUSE_MS);
  private readonly resources: Disposable;

  constructor(
    private readonly server: LanguageServer,
    private readonly post: (message: ToPage) => void,
  ) {
    const files = workspace.createFileSystemWatcher(`**/{${ANNOTATION_FILES},${CONFIG_NAME}}`);
    const refresh = this.refresh.bind(this);
    const follow = (): void => {
      if (this.documentInView() !== this.document) this.begin();
    };
    this.resources = Disposable.from(
      this.atPause,
      files,
      ...[files.onDidCreate, files.onDidChange, files.onDidDelete].map((on) => on(refresh)),
      workspace.onDidSaveTextDocument(({ fileName }) => {
        if (fileName.endsWith(CONFIG_NAME)) refresh();
      }),
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (document === this.document && contentChanges.length > 0) refresh();
      }),
      workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration(SECTION)) refresh();
      }),
      window.onDidChangeActiveTextEditor(follow),
      window.onDidChangeVisibleTextEditors(follow),
      // A document is opened anew when its language changes.
      workspace.onDidOpenTextDocument(follow),
    );
    this.begin();
  }

  refresh(): void {
    this.request.cancel();
    this.atPause.restart();
  }

  dispose(): void {
    this.request.cancel();
    this.resources.dispose();
  }

  /** It stays with its document while the user is in shugo.json beside it. */
  private documentInView(): TextDocument | undefined {
    const visible = window.visibleTextEditors.map(({ document }) => document).filter(isAnalyzed);
    const preferred = [window.activeTextEditor?.document, this.document];
    return preferred.find((document) => document && visible.includes(document)) ?? visible[0];
  }

  private begin(): void {
    this.hasEntities = false;
    void this.load();
  }

  private async load(): Promise<void> {
    this.request.cancel();
    this.request = new CancellationTokenSource();
    const { token } = this.request;
    this.document = this.documentInView();
    const message = await this.fetch(token).catch((error: unknown) => notice(messageOf(error)));
    if (token.isCancellationRequested) return;
    this.hasEntities = message.kind === "entities";
    this.post(message);
  }

  private async fetch(token: CancellationToken): Promise<ToPage> {
    if (!this.document) return notice(l10n.t("Open a Japanese document to see who does what."));
    if (!areHintsEnabled()) return notice(l10n.t("Turn the hints on to see who does what."));
    const uri = this.document.uri.toString();
    const onProgress = (percentage: number): void => {
      if (this.hasEntities || token.isCancellationRequested) return;
      this.post(notice(l10n.t("Reading the document… {0}%", Math.floor(percentage))));
    };
    onProgress(0);
    const params: EntitiesParams = { uri };
    const watcher = { token, onProgress };
    const found = await this.server.longRequest<Entities | null>(ENTITIES_REQUEST, params, watcher);
    if (!found?.entities.length) return notice(l10n.t("No subjects were found."));
    const words = {
      filter: l10n.t("Filter by name"),
      entities: l10n.t("Subjects"),
      summary: l10n.t("{0}: left out in {2} of {1}"),
      omitted: l10n.t("omitted"),
    };
    return { kind: "entities", uri, entities: found.entities, words };
  }
}

function notice(text: string): ToPage {
  return { kind: "notice", text };
}

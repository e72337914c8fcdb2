import {
  Disposable,
  EventEmitter,
  type TextDocument,
  type TreeDataProvider,
  Uri,
  window,
  workspace,
} from "vscode";
import { type Progress, PROGRESS_REQUEST } from "../../../server/src/lsp/protocol/labelling";
import { ANNOTATION_FILES, documentOf } from "../annotation-files";
import { Delay } from "../delay";
import { isAnalyzed } from "../documents";
import type { LanguageServer } from "../language-server";
import { annotatorName, SECTION } from "../settings";
import { documentRow, type Row } from "./rows";

const PAUSE_MS = 300;

/** Lists the labelled documents of the workspace, and the active one. It works only while seen. */
export class ProgressTree implements TreeDataProvider<Row>, Disposable {
  private readonly changes = new EventEmitter<void>();
  readonly onDidChangeTreeData = this.changes.event;
  private readonly known = new Map<string, Progress>();
  private readonly stale = new Set<string>();
  private watching: Disposable | undefined;
  private isLoading = false;

  constructor(private readonly server: LanguageServer) {}

  getTreeItem(row: Row): Row {
    return row;
  }

  getChildren(row?: Row): Row[] {
    if (row) return row.children ?? [];
    const active = window.activeTextEditor?.document.uri.toString();
    return [...this.known]
      .filter(([uri, progress]) => uri === active || hasWork(progress))
      .sort(([a], [b]) => a.localeCompare(b, undefined, { numeric: true }))
      .map(([uri, progress]) => documentRow(Uri.parse(uri), progress, annotatorName()));
  }

  setVisible(isVisible: boolean): void {
    this.watching?.dispose();
    this.stale.clear();
    this.watching = isVisible ? this.watch() : undefined;
  }

  dispose(): void {
    this.setVisible(false);
    this.changes.dispose();
  }

  private watch(): Disposable {
    const reload = new Delay(() => void this.load(), PAUSE_MS);
    const doubt = (uri: Uri): void => {
      this.stale.add(uri.toString());
      reload.restart();
    };
    const onFile = (file: Uri): void => {
      doubt(documentOf(file));
    };
    const onDocument = (document: TextDocument | undefined): void => {
      if (document?.uri.scheme === "file" && isAnalyzed(document)) doubt(document.uri);
    };
    const doubtAll = async (): Promise<void> => {
      onDocument(window.activeTextEditor?.document);
      for (const uri of this.known.keys()) doubt(Uri.parse(uri));
      (await workspace.findFiles(`**/${ANNOTATION_FILES}`)).forEach(onFile);
    };
    void doubtAll();

    // Documents are watched too, since a pull or a deletion can make orphans.
    const files = workspace.createFileSystemWatcher("**");
    const onAnyFile = (uri: Uri): void => {
      const isAnnotation = documentOf(uri).path !== uri.path;
      if (isAnnotation || this.known.has(uri.toString())) onFile(uri);
    };
    return Disposable.from(
      reload,
      files,
      ...[files.onDidCreate, files.onDidChange, files.onDidDelete].map((on) => on(onAnyFile)),
      window.onDidChangeActiveTextEditor((editor) => {
        onDocument(editor?.document);
      }),
      workspace.onDidChangeTextDocument(({ document }) => {
        if (!document.isDirty) onDocument(document);
      }),
      workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration(SECTION)) void doubtAll();
      }),
    );
  }

  /** One document at a time, so that a large corpus never holds up a review. */
  private async load(): Promise<void> {
    if (this.isLoading) return;
    this.isLoading = true;
    for (const uri of this.stale) {
      this.stale.delete(uri);
      // A document whose folder is gone has no progress.
      const progress = this.server.request<Progress>(PROGRESS_REQUEST, { uri }).catch(() => []);
      this.known.set(uri, await progress);
      this.changes.fire();
    }
    this.isLoading = false;
  }
}

function hasWork(progress: Progress): boolean {
  return progress.some((own) => own.decided + own.orphans.length + own.problems.length > 0);
}

import { isDeepStrictEqual } from "node:util";
import {
  Disposable,
  RelativePattern,
  Selection,
  TabInputText,
  type TextDocument,
  type TextEditor,
  TextEditorRevealType,
  TextEditorSelectionChangeKind,
  Uri,
  window,
  workspace,
} from "vscode";
import type { Span } from "../../../server/src/lsp/protocol/labelling";
import { ANNOTATION_FILES, documentOf } from "../annotation-files";
import { Delay } from "../delay";
import { SECTION } from "../settings";
import { describeSession } from "./describe";
import { Highlights, rangeOf } from "./highlights";
import type { ReviewPanel } from "./panel";
import type { ReviewSession } from "./session";

export interface DeskOptions {
  readonly document: TextDocument;
  readonly session: ReviewSession;
  readonly panel: ReviewPanel;
  /** The text, a setting or an annotation file has changed. */
  readonly onStale: () => void;
  readonly onClosed: () => void;
}

/** Long enough for a double click to end, or a drag to go on. */
const SELECTING_MS = 300;
const CHANGE_MS = 200;
/** The user's own decisions change a file too, so wait for a pause in them. */
const FILE_CHANGE_MS = 2000;

/** A review as the user has it: the text with its marks, and the panel beside it. */
export class Desk implements Disposable {
  private readonly highlights = new Highlights();
  private readonly resources: Disposable;
  private revealed: Span | undefined;

  constructor(private readonly options: DeskOptions) {
    this.resources = Disposable.from(this.highlights, this.watchChanges(), this.watchEditors());
  }

  get selection(): Span {
    const { document } = this.options;
    const range = this.editor?.selection;
    if (!range) return { start: -1, end: -1 };
    return { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
  }

  /** Scrolls only to a new predicate, so that the user can look around for its subject. */
  async draw(): Promise<void> {
    const { document, session, panel } = this.options;
    const { state } = session;
    panel.show(describeSession(state, document.getText()));
    this.mark();
    const predicate = state.current?.predicate;
    if (!predicate || isDeepStrictEqual(predicate, this.revealed)) return;
    this.revealed = predicate;
    const editor =
      this.editor ?? (await window.showTextDocument(document, { preserveFocus: true }));
    const range = rangeOf(document, predicate);
    editor.selection = new Selection(range.start, range.start);
    editor.revealRange(range, TextEditorRevealType.InCenterIfOutsideViewport);
  }

  dispose(): void {
    this.resources.dispose();
  }

  private get editor(): TextEditor | undefined {
    const editors = [window.activeTextEditor, ...window.visibleTextEditors];
    return editors.find((editor) => editor?.document === this.options.document);
  }

  private mark(): void {
    const { document, session } = this.options;
    for (const editor of window.visibleTextEditors) {
      if (editor.document === document) this.highlights.draw(editor, session.state);
    }
  }

  private watchChanges(): Disposable {
    const { document, onStale } = this.options;
    const [soon, atPause] = [new Delay(onStale, CHANGE_MS), new Delay(onStale, FILE_CHANGE_MS)];
    const folder = Uri.joinPath(document.uri, "..");
    const files = workspace.createFileSystemWatcher(new RelativePattern(folder, ANNOTATION_FILES));
    const onFile = (file: Uri): void => {
      if (documentOf(file).path === document.uri.path) atPause.restart();
    };
    return Disposable.from(
      soon,
      atPause,
      files,
      ...[files.onDidCreate, files.onDidChange, files.onDidDelete].map((on) => on(onFile)),
      workspace.onDidChangeTextDocument((change) => {
        if (change.document === document) soon.restart();
      }),
      workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration(SECTION)) soon.restart();
      }),
    );
  }

  private watchEditors(): Disposable {
    const { document, panel, onClosed } = this.options;
    const refocus = new Delay(() => void panel.focus(), SELECTING_MS);
    return Disposable.from(
      refocus,
      window.onDidChangeVisibleTextEditors(this.mark.bind(this)),
      window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        const isByMouse = kind === TextEditorSelectionChangeKind.Mouse;
        const isOurs = textEditor.document === document && !textEditor.selection.isEmpty;
        if (isByMouse && isOurs) refocus.restart();
      }),
      window.tabGroups.onDidChangeTabs(() => {
        if (!hasTab(document)) onClosed();
      }),
    );
  }
}

function hasTab({ uri }: TextDocument): boolean {
  return window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .some(({ input }) => input instanceof TabInputText && input.uri.toString() === uri.toString());
}

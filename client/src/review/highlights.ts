import {
  type DecorationOptions,
  Disposable,
  OverviewRulerLane,
  Range,
  type TextDocument,
  type TextEditor,
  ThemeColor,
  window,
} from "vscode";
import type { Answer, Span } from "../../../server/src/lsp/protocol/labelling";
import type { SessionState } from "./session";

/** Marks the predicate in the text, and puts each choice's digit on its mention. */
export class Highlights implements Disposable {
  private readonly predicate = window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor("editor.findMatchHighlightBackground"),
    outline: "2px solid",
    outlineColor: new ThemeColor("focusBorder"),
    overviewRulerColor: new ThemeColor("focusBorder"),
    overviewRulerLane: OverviewRulerLane.Full,
  });
  private readonly choices = window.createTextEditorDecorationType({
    borderStyle: "none none dotted",
    borderWidth: "2px",
    borderColor: new ThemeColor("textLink.foreground"),
    before: { color: new ThemeColor("textLink.foreground") },
  });
  private readonly held = window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor("editor.wordHighlightStrongBackground"),
  });

  draw(editor: TextEditor, { current, held }: SessionState): void {
    const toRange = (span: Span): Range => rangeOf(editor.document, span);
    const numbered = (current?.choices ?? []).flatMap(({ answers }, index) =>
      mentionsIn(answers).map((mention): DecorationOptions => ({
        range: toRange(mention),
        renderOptions: { before: { contentText: circled(index + 1) } },
      })),
    );
    editor.setDecorations(this.predicate, current ? [toRange(current.predicate)] : []);
    editor.setDecorations(this.choices, numbered);
    editor.setDecorations(this.held, mentionsIn(held).map(toRange));
  }

  dispose(): void {
    Disposable.from(this.predicate, this.choices, this.held).dispose();
  }
}

export function rangeOf(document: TextDocument, { start, end }: Span): Range {
  return new Range(document.positionAt(start), document.positionAt(end));
}

function mentionsIn(answers: readonly Answer[]): Span[] {
  return answers
    .flatMap((answer) => (answer.kind === "joint" ? answer.members : [answer]))
    .filter((referent) => referent.kind === "text");
}

/** ①, which cannot be taken for a digit of the text. */
function circled(number: number): string {
  return String.fromCharCode("①".charCodeAt(0) + number - 1);
}

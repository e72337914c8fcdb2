import { TextDocument } from "vscode-languageserver-textdocument";
import type {
  Position,
  Range,
  TextDocumentContentChangeEvent,
  TextDocumentItem,
} from "vscode-languageserver/node";
import { AnchoredText } from "../../annotations/anchors";
import { type Format, formatOfDocument } from "../../text/formats";
import type { Span } from "../../text/span";
import type { Source } from "../../worker/analysis-process";
import { type Edit, narrowEdit } from "../../worker/edits";
import { pathOf } from "./file-uris";

/** Neovim calls plain text "text", and gives a new buffer no language at all. */
const PLAIN_TEXT_ALIASES = ["text", ""];

/** An editor's buffer. It turns the protocol's positions into offsets, and back. */
export class OpenDocument implements Source {
  readonly uri: string;
  readonly languageId: string;
  readonly format: Format;
  /** Absent unless it is a file on disk. */
  readonly path: string | undefined;
  names: readonly string[] = [];
  private readonly buffer: TextDocument;
  private anchoredText: AnchoredText | undefined;

  constructor({ uri, languageId, version, text }: TextDocumentItem) {
    this.uri = uri;
    this.languageId = PLAIN_TEXT_ALIASES.includes(languageId) ? "plaintext" : languageId;
    this.format = formatOfDocument(this.languageId, uri);
    this.path = pathOf(uri);
    this.buffer = TextDocument.create(uri, languageId, version, text);
  }

  get version(): number {
    return this.buffer.version;
  }

  /** The present text, which later changes leave as it is. */
  get anchored(): AnchoredText {
    return (this.anchoredText ??= new AnchoredText(this.getText()));
  }

  getText(): string {
    return this.buffer.getText();
  }

  /** A position past the end of its line, or of the text, stands for that end. */
  offsetAt(position: Position): number {
    return this.buffer.offsetAt(position);
  }

  positionAt(offset: number): Position {
    return this.buffer.positionAt(offset);
  }

  spanOf({ start, end }: Range): Span {
    const offsets = [this.offsetAt(start), this.offsetAt(end)];
    return { start: Math.min(...offsets), end: Math.max(...offsets) };
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.positionAt(start), end: this.positionAt(end) };
  }

  /** Makes a change, and returns it as the least edit. */
  apply(change: TextDocumentContentChangeEvent, version: number): Edit {
    const before = this.getText();
    const span = "range" in change ? this.spanOf(change.range) : { start: 0, end: before.length };
    // The buffer's line table is spoilt by a range that lies outside the text.
    TextDocument.update(this.buffer, [{ range: this.rangeOf(span), text: change.text }], version);
    this.anchoredText = undefined;
    return narrowEdit(before, { ...span, text: change.text });
  }
}

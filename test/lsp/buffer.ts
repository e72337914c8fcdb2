import * as lsp from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Edit } from "../../server/src/worker/edits";

/** A document that is open in an `Editor`. */
export class EditorBuffer {
  readonly document: TextDocument;

  constructor(
    private readonly connection: lsp.MessageConnection,
    textDocument: lsp.TextDocumentItem,
  ) {
    const { uri, languageId, version, text } = textDocument;
    this.document = TextDocument.create(uri, languageId, version, text);
    void connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, { textDocument });
  }

  get text(): string {
    return this.document.getText();
  }

  get id(): lsp.TextDocumentIdentifier {
    return { uri: this.document.uri };
  }

  range(start = 0, end = this.text.length): lsp.Range {
    return { start: this.document.positionAt(start), end: this.document.positionAt(end) };
  }

  rangeOf(word: string): lsp.Range {
    const start = this.text.indexOf(word);
    return this.range(start, start + word.length);
  }

  change(...contentChanges: lsp.TextDocumentContentChangeEvent[]): void {
    const version = this.document.version + 1;
    TextDocument.update(this.document, contentChanges, version);
    void this.connection.sendNotification(lsp.DidChangeTextDocumentNotification.type, {
      textDocument: { ...this.id, version },
      contentChanges,
    });
  }

  edit({ start, end, text }: Edit): void {
    this.change({ range: this.range(start, end), text });
  }

  replace(word: string, text: string): void {
    this.change({ range: this.rangeOf(word), text });
  }

  close(): void {
    const textDocument = this.id;
    void this.connection.sendNotification(lsp.DidCloseTextDocumentNotification.type, {
      textDocument,
    });
  }

  requestHints(
    range = this.range(),
    token = lsp.CancellationToken.None,
  ): Promise<lsp.InlayHint[] | null> {
    const params = { textDocument: this.id, range };
    return this.connection.sendRequest(lsp.InlayHintRequest.type, params, token);
  }

  async hints(range = this.range()): Promise<lsp.InlayHint[]> {
    return (await this.requestHints(range)) ?? [];
  }

  async drawn(range = this.range()): Promise<string> {
    return draw(this.text, await this.hints(range));
  }

  hover(position: lsp.Position): Promise<lsp.Hover | null> {
    return this.connection.sendRequest(lsp.HoverRequest.type, { textDocument: this.id, position });
  }

  definition(position: lsp.Position): Promise<unknown> {
    const params = { textDocument: this.id, position };
    return this.connection.sendRequest(lsp.DefinitionRequest.type, params);
  }
}

/** A text as an editor draws it: 改札を(姉が)通った。 */
export function draw(text: string, hints: readonly lsp.InlayHint[]): string {
  const document = TextDocument.create("", "", 0, text);
  return hints.reduceRight((drawn, hint) => {
    const offset = document.offsetAt(hint.position);
    return drawn.slice(0, offset) + partOf(hint).value + drawn.slice(offset);
  }, text);
}

export function partOf({ label }: lsp.InlayHint): lsp.InlayHintLabelPart {
  return typeof label === "string" ? { value: label } : (label[0] ?? { value: "" });
}

export function markdownOf(content: unknown): string {
  if (!lsp.MarkupContent.is(content)) throw new Error("Markdown was expected");
  return content.value;
}

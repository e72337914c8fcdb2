import { unescape } from "node:querystring";
import type { DidChangeTextDocumentParams, TextDocumentItem } from "vscode-languageserver/node";
import { inLanguage, type Words } from "../../support/language";
import { hasJapanese, looksMisdecoded } from "../../text/japanese";
import type { Edit } from "../../worker/edits";
import type { Scheduler } from "../../worker/scheduler";
import type { Outbox } from "../outbox";
import type { Settings } from "../settings";
import { OpenDocument } from "./open-document";

export interface WorkspaceOptions {
  readonly scheduler: Scheduler;
  readonly settings: () => Settings;
  readonly outbox: Outbox;
}

const MISDECODED = {
  en:
    "It seems to have been opened in the wrong encoding. " +
    "Reopen it in the one it was saved in, such as Shift_JIS or EUC-JP.",
  ja: "違う文字コードで開かれているようです。Shift_JIS や EUC-JP など、保存時の文字コードで開き直してください。",
};

/** The editor's open documents. The scheduler is given just those that are to have hints. */
export class Workspace {
  private readonly documents = new Map<string, OpenDocument>();
  private readonly warned = new WeakSet<OpenDocument>();

  constructor(private readonly options: WorkspaceOptions) {}

  get(uri: string): OpenDocument | undefined {
    return this.documents.get(uri);
  }

  open(item: TextDocumentItem): void {
    this.close(item.uri);
    const document = new OpenDocument(item);
    this.documents.set(item.uri, document);
    this.schedule(document);
  }

  change({ textDocument: { uri, version }, contentChanges }: DidChangeTextDocumentParams): void {
    const document = this.documents.get(uri);
    if (!document) return;
    const edits = contentChanges.map((change) => document.apply(change, version));
    this.schedule(document, edits);
  }

  close(uri: string): void {
    this.documents.delete(uri);
    this.options.scheduler.close(uri);
  }

  all(): OpenDocument[] {
    return [...this.documents.values()];
  }

  applySettings(): void {
    for (const document of this.documents.values()) this.schedule(document);
  }

  /** Tells the user why a document has no hints, once for as long as it is open. */
  refuse(uri: string, reason: Words): void {
    const document = this.documents.get(uri);
    if (!document || this.warned.has(document)) return;
    this.warned.add(document);
    this.options.outbox.warn({
      en: `${nameOf(uri)} cannot be analysed. ${inLanguage(reason, "en")}`,
      ja: `${nameOf(uri)} を解析できません。${inLanguage(reason, "ja")}`,
    });
  }

  private schedule(document: OpenDocument, edits: readonly Edit[] = []): void {
    const { scheduler } = this.options;
    if (!this.admit(document)) scheduler.close(document.uri);
    else if (!scheduler.resultsOf(document.uri)) scheduler.open(document);
    else if (edits.length > 0) scheduler.edit(document.uri, edits);
  }

  private admit(document: OpenDocument): boolean {
    const { enabled, languages } = this.options.settings();
    if (!enabled || !languages.includes(document.languageId)) return false;
    if (!looksMisdecoded(document.getText())) return hasJapanese(document.getText());
    this.refuse(document.uri, MISDECODED);
    return false;
  }
}

function nameOf(uri: string): string {
  return unescape(uri.replace(/[?#].*/s, "").replace(/.*[/:]/s, ""));
}

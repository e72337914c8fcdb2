import { type Diagnostic, DiagnosticSeverity } from "vscode-languageserver/node";
import type { Finding } from "../../ide/checks/finding";
import { messageOf, pointersOf } from "../../ide/checks/messages";
import type { Results } from "../../worker/results";
import type { OpenDocument } from "../documents/open-document";
import { DIAGNOSTIC_SOURCE } from "../protocol/checking";
import type { Context } from "../service";
import { checksOn, findingsOf } from "./findings";

/** Longer than the gap between two keys. */
const PAUSE_MS = 400;

/** What a document's diagnostics were made from. */
interface Basis {
  readonly analysis: Results | undefined;
  readonly version: number;
}

/**
 * Publishes findings in the pauses of typing. Until a document is wholly analysed again, the editor
 * keeps the last ones and moves them with the text, so nothing flickers.
 */
export class Diagnostics {
  private bases = new WeakMap<OpenDocument, Basis>();
  /** The URIs at which the editor shows some. */
  private readonly marked = new Set<string>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly context: Context) {}

  /** Brings each changed document up to date, once nothing has happened for a moment. */
  schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.renewAll(), PAUSE_MS).unref();
  }

  /** The same for all, as something other than their text has changed. */
  outdate(): void {
    this.bases = new WeakMap();
    this.schedule();
  }

  clear(uri: string): void {
    this.publish(uri, undefined, []);
  }

  show(document: OpenDocument, findings: readonly Finding[]): void {
    const diagnostics = findings.map((finding) => this.diagnosticOf(finding, document));
    this.publish(document.uri, document.version, diagnostics);
  }

  private async renewAll(): Promise<void> {
    const { workspace, outbox } = this.context;
    for (const document of workspace.all()) {
      await this.renew(document).catch((error: unknown) => {
        outbox.log(`The checks failed: ${error instanceof Error ? error.name : "unknown error"}`);
      });
    }
  }

  private async renew(document: OpenDocument): Promise<void> {
    const { scheduler, projects, configuration, views } = this.context;
    const { bases } = this;
    const { uri, version } = document;
    const last = bases.get(document);
    if (last?.version === version && last.analysis === scheduler.resultsOf(uri)) return;

    const checks = checksOn(await projects.configOf(document), configuration.current);
    const analysis = scheduler.resultsOf(uri);
    const isChecked = analysis !== undefined && checks.length > 0;
    if (isChecked && !isWhole(analysis)) return;
    const findings = isChecked ? await findingsOf(document, views) : [];
    // Whatever overtook this round has scheduled another.
    if (!findings || document.version !== version || this.bases !== bases) return;
    bases.set(document, { analysis, version });
    this.show(document, findings);
  }

  private publish(uri: string, version: number | undefined, diagnostics: Diagnostic[]): void {
    if (diagnostics.length > 0) this.marked.add(uri);
    else if (!this.marked.delete(uri)) return;
    // Nothing can be done for an editor that has gone.
    this.context.connection.sendDiagnostics({ uri, version, diagnostics }).catch(() => undefined);
  }

  private diagnosticOf(finding: Finding, document: OpenDocument): Diagnostic {
    const { language } = this.context.client;
    return {
      source: DIAGNOSTIC_SOURCE,
      code: finding.check,
      severity: DiagnosticSeverity.Information,
      range: document.rangeOf(finding.resolution.predicate),
      message: messageOf(finding, language),
      relatedInformation: pointersOf(finding, language).map(({ span, message }) => ({
        location: { uri: document.uri, range: document.rangeOf(span) },
        message,
      })),
    };
  }
}

function isWhole({ isOutlined, progress }: Results): boolean {
  return isOutlined && progress.done === progress.total;
}

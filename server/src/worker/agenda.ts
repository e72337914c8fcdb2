import { sum } from "../support/arrays";
import { contains, type Span } from "../text/span";
import type { AnalysisProcess, Source } from "./analysis-process";
import type { Edit } from "./edits";
import { Findings } from "./findings";

export interface TrackedDocument {
  readonly source: Source;
  readonly findings: Findings;
  /** Goes up when the text changes or is closed, which makes the work in hand stale. */
  revision: number;
  /** Where the user is: at the last edit, or else in the last span asked for. */
  focus: number;
}

/** Analyse one section or, without one, find where the sections lie. */
export interface Job {
  readonly document: TrackedDocument;
  readonly section?: number;
}

/** Work on no open document, for a process whose model is loaded. */
export interface Errand {
  perform(process: AnalysisProcess): Promise<void>;
  abandon(reason: string): void;
}

/** A request that waits for a span to be fresh. */
interface Demand {
  readonly document: TrackedDocument;
  readonly span: Span;
  readonly settle: (isFresh: boolean) => void;
}

/** The documents to analyse, who is waiting on them, and so what to do next. */
export class Agenda {
  /** Both are in order of last use, and are served from the end. */
  private readonly documents = new Map<string, TrackedDocument>();
  private readonly demands = new Set<Demand>();
  /** Served from the start. */
  readonly errands = new Set<Errand>();

  get isEmpty(): boolean {
    return this.documents.size === 0;
  }

  get progress(): { readonly done: number; readonly total: number } {
    const parts = [...this.documents.values()].map(({ findings }) => findings.progress);
    return {
      done: sum(parts.map(({ done }) => done)),
      total: sum(parts.map(({ total }) => total)),
    };
  }

  get(uri: string): TrackedDocument | undefined {
    return this.documents.get(uri);
  }

  open(source: Source): void {
    this.documents.set(source.uri, { source, findings: new Findings(), revision: 0, focus: 0 });
  }

  edit(document: TrackedDocument, edits: readonly Edit[]): void {
    for (const edit of edits) document.findings.edit(edit);
    this.supersede(document);
    this.visit(document, edits.at(-1)?.start ?? document.focus);
  }

  close(document: TrackedDocument): void {
    this.documents.delete(document.source.uri);
    this.supersede(document);
  }

  closeAll(): void {
    for (const document of this.documents.values()) this.close(document);
  }

  invalidate(): void {
    for (const { findings } of this.documents.values()) findings.invalidate();
  }

  /** Resolves with true once a span is fresh; with false on an edit, a close or the signal. */
  demand(document: TrackedDocument, span: Span, signal: AbortSignal): Promise<boolean> {
    this.visit(document, contains(span, document.focus) ? document.focus : span.start);
    return new Promise((resolve) => {
      const settle = (isFresh: boolean): void => {
        this.demands.delete(demand);
        resolve(isFresh);
      };
      const demand = { document, span, settle };
      this.demands.add(demand);
      signal.addEventListener("abort", () => {
        settle(false);
      });
    });
  }

  settleFreshDemands(): void {
    for (const { document, span, settle } of this.demands) {
      if (document.findings.isFresh(span)) settle(true);
    }
  }

  abandonDemands(): void {
    for (const { settle } of this.demands) settle(false);
  }

  abandonErrands(reason: string): void {
    for (const errand of this.errands) errand.abandon(reason);
    this.errands.clear();
  }

  /** What the newest request needs; else an errand; else what is due in the document last used. */
  nextJob(): Job | Errand | undefined {
    for (const { document, span } of [...this.demands].reverse()) {
      if (!document.findings.isOutlined) return { document };
      const section = document.findings.nextToFreshen(span, document.focus);
      if (section !== undefined) return { document, section };
    }
    const [errand] = this.errands;
    if (errand) return errand;
    for (const document of [...this.documents.values()].reverse()) {
      if (!document.findings.isOutlined) return { document };
      const section = document.findings.nextDue(document.focus);
      if (section !== undefined) return { document, section };
    }
    return undefined;
  }

  private visit(document: TrackedDocument, focus: number): void {
    document.focus = focus;
    this.documents.delete(document.source.uri);
    this.documents.set(document.source.uri, document);
  }

  private supersede(document: TrackedDocument): void {
    document.revision++;
    for (const demand of this.demands) if (demand.document === document) demand.settle(false);
  }
}

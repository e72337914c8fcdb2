import { sum } from "../support/arrays";
import type { Words } from "../support/language";
import { contains, type Span } from "../text/span";
import type { AnalysisProcess, Source } from "./analysis-process";
import type { Edit } from "./edits";
import { Results } from "./results";

export interface TrackedDocument {
  readonly source: Source;
  readonly results: Results;
  /** Goes up when the text changes or is closed, which makes the work in hand stale. */
  revision: number;
  /** Where the user is: at the last edit, or else in the last span asked for. */
  focus: number;
}

/** Find where a document's sections lie, see whether some have changed, or analyse one. */
export type Job = { readonly document: TrackedDocument } & (
  | { readonly task: "outline" }
  | { readonly task: "confirm"; readonly sections: readonly number[] }
  | { readonly task: "resolve"; readonly section: number }
);

/** Work on no open document, for a process whose model is loaded. */
export interface Errand {
  perform(process: AnalysisProcess): Promise<void>;
  abandon(reason: Words): void;
}

/** A request that waits for a span to be fresh. */
interface Demand {
  readonly document: TrackedDocument;
  readonly span: Span;
  readonly patience: Patience;
  /** How many of its sections were due when it was first looked at. */
  dueAtFirst?: number;
  readonly settle: (isMet: boolean) => void;
}

/** `step` gives up on a span with much left to do, once the part nearest the user is done. */
export type Patience = "whole" | "step";

/** About a thousand characters. */
const STEP_SECTIONS = 3;
/** A span with fewer sections due is done at one go, as after an edit. */
const MANY_SECTIONS = 10;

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
    const parts = [...this.documents.values()].map(({ results }) => results.progress);
    return {
      done: sum(parts.map(({ done }) => done)),
      total: sum(parts.map(({ total }) => total)),
    };
  }

  get(uri: string): TrackedDocument | undefined {
    return this.documents.get(uri);
  }

  open(source: Source): void {
    this.documents.set(source.uri, { source, results: new Results(), revision: 0, focus: 0 });
  }

  edit(document: TrackedDocument, edits: readonly Edit[]): void {
    for (const edit of edits) document.results.edit(edit);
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

  reread(document: TrackedDocument): void {
    document.results.invalidate();
    this.supersede(document);
  }

  disown(): void {
    for (const { results } of this.documents.values()) results.disown();
  }

  /** Resolves with true once it is met; with false on an edit, a close or the signal. */
  demand(
    document: TrackedDocument,
    span: Span,
    signal: AbortSignal,
    patience: Patience,
  ): Promise<boolean> {
    // An editor asks for a margin on both sides of what is on the screen.
    const middle = Math.floor((span.start + span.end) / 2);
    this.visit(document, contains(span, document.focus) ? document.focus : middle);
    return new Promise((resolve) => {
      const settle = (isMet: boolean): void => {
        this.demands.delete(demand);
        resolve(isMet);
      };
      const demand = { document, span, patience, settle };
      this.demands.add(demand);
      signal.addEventListener("abort", () => {
        settle(false);
      });
    });
  }

  settleMetDemands(): void {
    for (const demand of this.demands) if (isMet(demand)) demand.settle(true);
  }

  abandonDemands(): void {
    for (const { settle } of this.demands) settle(false);
  }

  abandonErrands(reason: Words): void {
    for (const errand of this.errands) errand.abandon(reason);
    this.errands.clear();
  }

  /**
   * What the newest request needs; else an errand; else what is due in the document last used. A
   * request for a whole novel would hold up the others for minutes, so it waits for the errands.
   */
  nextJob(): Job | Errand | undefined {
    const demands = [...this.demands].reverse();
    const [errand] = this.errands;
    const job = firstJobFor(demands.filter(isBrief)) ?? errand ?? firstJobFor(demands);
    if (job) return job;
    for (const document of [...this.documents.values()].reverse()) {
      if (!document.results.isOutlined) return { document, task: "outline" };
      const section = document.results.nextDue(document.focus);
      if (section !== undefined) return { document, task: "resolve", section };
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

function isBrief({ document, span, patience }: Demand): boolean {
  return patience === "step" || document.results.dueIn(span) < MANY_SECTIONS;
}

function firstJobFor(demands: readonly Demand[]): Job | undefined {
  for (const { document, span } of demands) {
    if (!document.results.isOutlined) return { document, task: "outline" };
    const sections = document.results.toConfirm(span);
    if (sections.length > 0) return { document, task: "confirm", sections };
    const section = document.results.nextToFreshen(span, document.focus);
    if (section !== undefined) return { document, task: "resolve", section };
  }
  return undefined;
}

function isMet(demand: Demand): boolean {
  const { document, span, patience } = demand;
  if (document.results.isFresh(span)) return true;
  if (patience === "whole" || !document.results.isOutlined) return false;
  const due = document.results.dueIn(span);
  demand.dueAtFirst ??= due;
  return demand.dueAtFirst >= MANY_SECTIONS && demand.dueAtFirst - due >= STEP_SECTIONS;
}

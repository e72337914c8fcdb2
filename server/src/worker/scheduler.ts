import { NO_ANALYSIS } from "../subjects/analysis";
import type { Words } from "../support/language";
import type { Span } from "../text/span";
import { Agenda, type Errand, type Job, type Patience } from "./agenda";
import type { AnalysisProcess, Outcome, Source } from "./analysis-process";
import type { Edit } from "./edits";
import type { Results } from "./results";
import { Supervisor, type SupervisorOptions } from "./supervisor";

export type Activity =
  | { readonly state: "idle" | "loading" | "ready" }
  | { readonly state: "analyzing"; readonly done: number; readonly total: number }
  | { readonly state: "error"; readonly message: Words };

export interface SchedulerOptions extends Omit<SupervisorOptions, "onStop"> {
  /** May repeat itself. */
  readonly onActivity: (activity: Activity) => void;
  /** A document cannot be analysed. It is tried again, and may be refused again, at each edit. */
  readonly onRefusal: (uri: string, message: Words) => void;
}

const IDLE_MS = 5 * 60_000;
/** Going from one preview tab to the next closes a document just before it opens another. */
const NO_DOCUMENT_MS = 3000;

/** Keeps the results of open documents up to date, by giving the process one job at a time. */
export class Scheduler {
  private readonly agenda = new Agenda();
  private readonly supervisor: Supervisor;
  private isWorking = false;

  constructor(private readonly options: SchedulerOptions) {
    this.supervisor = new Supervisor({
      ...options,
      onStop: () => {
        this.report();
      },
    });
  }

  /** Whether a request can be served without waiting for the model to load. */
  get isWarm(): boolean {
    return this.supervisor.process?.model === "loaded";
  }

  /** Nothing unless the document is open here. */
  resultsOf(uri: string): Results | undefined {
    return this.agenda.get(uri)?.results;
  }

  open(source: Source): void {
    this.agenda.open(source);
    void this.work();
  }

  edit(uri: string, edits: readonly Edit[]): void {
    const document = this.agenda.get(uri);
    if (!document) return;
    this.agenda.edit(document, edits);
    this.supervisor.process?.edit(uri, edits);
    void this.work();
  }

  /** For when a document's names have changed. Only the sections that have them are done again. */
  reread(uri: string): void {
    const document = this.agenda.get(uri);
    if (!document) return;
    this.agenda.reread(document);
    this.supervisor.process?.close(uri);
    void this.work();
  }

  close(uri: string): void {
    const document = this.agenda.get(uri);
    if (!document) return;
    this.agenda.close(document);
    this.supervisor.process?.close(uri);
    void this.work();
  }

  /** Analyses a span first. Resolves with false on an edit, a close, a failure or the signal. */
  async freshen(
    uri: string,
    span: Span,
    signal: AbortSignal,
    patience: Patience = "whole",
  ): Promise<boolean> {
    const document = this.agenda.get(uri);
    if (!document || signal.aborted) return false;
    if (document.results.isFresh(span)) return true;
    const isMet = this.agenda.demand(document, span, signal, patience);
    void this.work();
    return isMet;
  }

  /** Makes a request in its turn, once the model is loaded. It is refused if that fails. */
  run<T>(request: (process: AnalysisProcess) => Promise<Outcome<T>>): Promise<Outcome<T>> {
    return new Promise((resolve) => {
      this.agenda.errands.add({
        async perform(process) {
          resolve(await request(process));
        },
        abandon(message) {
          resolve({ kind: "refused", message });
        },
      });
      void this.work();
    });
  }

  restart(): void {
    this.supervisor.reset();
    this.agenda.disown();
    void this.work();
  }

  /** Closes every document, and ends the process at once. */
  stop(): void {
    this.agenda.closeAll();
    this.supervisor.reset();
  }

  private async work(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    while (this.supervisor.failure === undefined) {
      const job = this.agenda.nextJob();
      if (!job) break;
      try {
        const process = this.supervisor.acquire();
        await ("document" in job ? this.perform(process, job) : this.runErrand(process, job));
      } catch (error) {
        this.supervisor.fail({
          en: `The analysis process cannot be run (${String(error)}).`,
          ja: `解析プロセスを起動できません（${String(error)}）。`,
        });
      }
      this.agenda.settleMetDemands();
      this.report();
    }
    this.isWorking = false;
    this.agenda.abandonDemands();
    if (this.supervisor.failure !== undefined) this.agenda.abandonErrands(this.supervisor.failure);
    this.supervisor.releaseAfter(this.agenda.isEmpty ? NO_DOCUMENT_MS : IDLE_MS);
    this.report();
  }

  /** A job that is lost or stale leaves no trace, so it comes up again if it is still needed. */
  private async perform(process: AnalysisProcess, job: Job): Promise<void> {
    const { document } = job;
    const { source, results, revision } = document;
    const accept = <T>(outcome: Outcome<T>, empty: T): T | undefined => {
      const isStale = document.revision !== revision || this.supervisor.process !== process;
      return isStale ? undefined : this.unwrap(outcome, empty, source);
    };
    if (job.task === "outline") {
      const spans = accept(await process.outline(source), []);
      if (spans) results.setOutline(spans);
    } else if (job.task === "confirm") {
      const digests = accept(await process.digest(source, job.sections), []);
      if (digests) results.confirm(job.sections, digests);
    } else if (process.model === "loaded") {
      const { section } = job;
      const outcome = await process.resolve(source, section, results.digestOf(section));
      const found = accept(outcome, { analysis: NO_ANALYSIS });
      if (found) results.setFound(section, found);
    } else {
      await this.load(process);
    }
  }

  private async runErrand(process: AnalysisProcess, errand: Errand): Promise<void> {
    if (process.model !== "loaded") return this.load(process);
    await errand.perform(process);
    this.agenda.errands.delete(errand);
  }

  private async load(process: AnalysisProcess): Promise<void> {
    const loading = process.load();
    this.report();
    const outcome = await loading;
    if (outcome.kind === "refused") this.supervisor.fail(outcome.message);
    if (outcome.kind === "failed") {
      this.options.log(outcome.trace);
      this.supervisor.fail({
        en: "The model could not be loaded. Reinstall Shugo.",
        ja: "モデルを読み込めません。Shugo を再インストールしてください。",
      });
    }
  }

  /** What cannot be analysed counts as empty, so that the rest goes on. */
  private unwrap<T>(outcome: Outcome<T>, empty: T, { uri }: Source): T | undefined {
    switch (outcome.kind) {
      case "done":
        return outcome.value;
      case "refused":
        this.options.onRefusal(uri, outcome.message);
        return empty;
      case "failed":
        this.options.log(outcome.trace);
        return empty;
      case "lost":
        return undefined;
    }
  }

  private report(): void {
    this.options.onActivity(this.activity());
  }

  private activity(): Activity {
    const { failure, process } = this.supervisor;
    if (failure !== undefined) return { state: "error", message: failure };
    if (!process || process.model === "absent") return { state: "idle" };
    if (process.model === "loading") return { state: "loading" };
    return this.isWorking ? { state: "analyzing", ...this.agenda.progress } : { state: "ready" };
  }
}

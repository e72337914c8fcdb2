import { EventEmitter, once } from "node:events";
import type { Section } from "../../analysis/sections";
import { type Analysis, relocateAnalysis } from "../../subjects/analysis";
import { maxBy, range } from "../../support/arrays";
import type { Job } from "./job";

/** As many windows as take about as long as starting a process. A job with fewer is given more. */
export const FULL_BACKLOG = 24;
/** A job reads the context of a run's first section anew, so long runs waste less. */
const MAX_RUN = 128;

export interface PoolOptions {
  readonly size: number;
  readonly local: Job;
  readonly startChild: () => Job;
}

/** Shares sections among jobs. Another is started only when all the others have a full backlog. */
export class Pool {
  private readonly jobs: Job[];
  private readonly events = new EventEmitter();
  private isStopped = false;

  constructor(private readonly options: PoolOptions) {
    this.jobs = [options.local];
  }

  /**
   * Hands out one document's sections as jobs fall free. Resolves, once all are out, with the result
   * to come of each. One call at a time.
   */
  async submit(sections: readonly Section[], onResolved: () => void): Promise<Promise<Analysis>[]> {
    const results: Promise<Analysis>[] = [];
    for (const run of splitRuns(sections, this.options.size)) {
      const job = await this.freeJob();
      for (const section of run) {
        const result = this.resolve(job, section);
        // The caller meets a failure later, when it awaits the result.
        result.then(onResolved, () => undefined);
        results.push(result);
      }
    }
    return results;
  }

  stop(): void {
    this.isStopped = true;
    for (const job of this.jobs) job.stop();
  }

  private async freeJob(): Promise<Job> {
    for (;;) {
      if (this.isStopped) throw new Error("The pool was stopped");
      const idlest = maxBy(this.jobs, ({ backlog }) => -backlog);
      if (idlest && idlest.backlog < FULL_BACKLOG) return idlest;
      if (this.jobs.length < this.options.size) this.jobs.push(this.options.startChild());
      else await once(this.events, "answer");
    }
  }

  private async resolve(job: Job, section: Section): Promise<Analysis> {
    const { local } = this.options;
    const plan = section.plan();
    try {
      // What a child fails at is done here, so that even errors are the same with any number of jobs.
      const analysis = await job.resolve(plan).catch((error: unknown) => {
        if (job === local) throw error;
        return local.resolve(plan);
      });
      return relocateAnalysis(analysis, plan.toSource);
    } finally {
      this.events.emit("answer");
    }
  }
}

/** Runs of equal length, and as many for each job, so that all end together. */
function splitRuns<T>(items: readonly T[], jobs: number): T[][] {
  const rounds = Math.ceil(items.length / (jobs * MAX_RUN));
  const count = Math.min(rounds * jobs, Math.max(1, Math.floor(items.length / FULL_BACKLOG)));
  const startOf = (run: number): number => Math.floor((run * items.length) / count);
  return range(0, count).map((run) => items.slice(startOf(run), startOf(run + 1)));
}

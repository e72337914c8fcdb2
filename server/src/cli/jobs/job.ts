import type { Analyzer } from "../../analysis/analyzer";
import type { WindowText } from "../../analysis/sections";
import type { Analysis } from "../../subjects/analysis";
import { loadAnalyzer, type ModelChoice } from "../load-analyzer";

/** Resolves windows on one core, in the order given. */
export interface Job {
  /** How many windows it has yet to answer for. */
  readonly backlog: number;
  resolve(window: WindowText): Promise<Analysis>;
  stop(): void;
}

/** A job in this process. It loads the model for its first window. */
export class LocalJob implements Job {
  backlog = 0;
  private analyzer: Promise<Analyzer> | undefined;
  private previous: Promise<unknown> = Promise.resolve();
  private isStopped = false;

  constructor(private readonly choice: ModelChoice) {}

  resolve(window: WindowText): Promise<Analysis> {
    this.backlog++;
    const result = this.previous.then(() => this.work(window)).finally(() => this.backlog--);
    this.previous = result.catch(() => undefined);
    return result;
  }

  stop(): void {
    this.isStopped = true;
  }

  private async work(window: WindowText): Promise<Analysis> {
    if (this.isStopped) throw new Error("The job was stopped");
    const analyzer = await (this.analyzer ??= loadAnalyzer(this.choice, 1));
    return analyzer.resolveWindow(window);
  }
}

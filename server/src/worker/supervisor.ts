import type { Words } from "../support/language";
import type { AnalysisProcess } from "./analysis-process";

export interface SupervisorOptions {
  readonly start: (onCrash: (cause: string) => void) => AnalysisProcess;
  /** The process has ended, for whatever reason. */
  readonly onStop: () => void;
  /** Analysis has ended until a `reset`. The message is for the user. */
  readonly onFailure: (message: Words) => void;
  readonly log: (line: string) => void;
}

const CRASH_LOOP = { crashes: 4, withinMs: 3 * 60_000 } as const;

/** Keeps at most one analysis process: started when needed, and not again after a failure. */
export class Supervisor {
  private running: AnalysisProcess | undefined;
  private failureMessage: Words | undefined;
  private crashTimes: readonly number[] = [];
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(private readonly options: SupervisorOptions) {}

  get process(): AnalysisProcess | undefined {
    return this.running;
  }

  get failure(): Words | undefined {
    return this.failureMessage;
  }

  /** The process, started if need be. It is kept until `releaseAfter`. */
  acquire(): AnalysisProcess {
    clearTimeout(this.idleTimer);
    return (this.running ??= this.options.start((cause) => {
      this.noteCrash(cause);
    }));
  }

  releaseAfter(delayMs: number): void {
    clearTimeout(this.idleTimer);
    if (this.running)
      this.idleTimer = setTimeout(() => {
        this.stop();
      }, delayMs);
  }

  fail(message: Words): void {
    this.failureMessage = message;
    this.stop();
    this.options.onFailure(message);
  }

  /** Stops the process and forgets its troubles. */
  reset(): void {
    this.failureMessage = undefined;
    this.crashTimes = [];
    this.stop();
  }

  private stop(): void {
    clearTimeout(this.idleTimer);
    this.running?.stop();
    this.running = undefined;
    this.options.onStop();
  }

  private noteCrash(cause: string): void {
    this.options.log(`The analysis process ended unexpectedly (${cause}).`);
    const now = Date.now();
    this.crashTimes = [...this.crashTimes.filter((time) => now - time < CRASH_LOOP.withinMs), now];
    if (this.crashTimes.length < CRASH_LOOP.crashes) {
      this.stop();
      return;
    }
    this.fail({
      en:
        `The analysis process crashed ${CRASH_LOOP.crashes} times (${cause}), so hints are paused. ` +
        "Restart Shugo to try again. If it keeps crashing, free some memory or reinstall Shugo.",
      ja:
        `解析プロセスが ${CRASH_LOOP.crashes} 回異常終了したため（${cause}）、ヒントを止めました。` +
        "Shugo を再起動してください。繰り返すときは、メモリを空けるか、再インストールしてください。",
    });
  }
}

import { type ChildProcess, fork } from "node:child_process";
import { join } from "node:path";
import type { WindowText } from "../../analysis/sections";
import type { Analysis } from "../../subjects/analysis";
import type { ModelChoice } from "../load-analyzer";
import type { Job } from "./job";

const SCRIPT = join(__dirname, "job.js");

interface Request {
  readonly resolve: (analysis: Analysis) => void;
  readonly reject: (error: Error) => void;
}

/** A job in a process of its own: ending a thread during inference would abort this one. */
export class ChildJob implements Job {
  private readonly child: ChildProcess;
  private readonly requests: Request[] = [];
  private hasEnded = false;

  constructor({ model, decoder }: ModelChoice) {
    const args = [JSON.stringify({ model, decoder })];
    this.child = fork(SCRIPT, args, { execArgv: [], stdio: ["ignore", "ignore", "ignore", "ipc"] });
    this.child.on("message", (analysis: Analysis) => {
      this.requests.shift()?.resolve(analysis);
    });
    for (const event of ["exit", "error"]) {
      this.child.on(event, () => {
        this.stop();
      });
    }
  }

  /** Endless once the process has ended, so that it is given no more. */
  get backlog(): number {
    return this.hasEnded ? Infinity : this.requests.length;
  }

  /** Rejects when the process ends first. */
  resolve({ passages, context, focus }: WindowText): Promise<Analysis> {
    return new Promise((resolve, reject) => {
      this.requests.push({ resolve, reject });
      this.child.send({ passages, context, focus });
    });
  }

  stop(): void {
    this.hasEnded = true;
    // It has nothing to save, and may be deep in native code.
    this.child.kill("SIGKILL");
    for (const { reject } of this.requests.splice(0)) reject(new Error("The job has ended"));
  }
}

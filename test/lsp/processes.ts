import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { temporaryFolder } from "./installation";

interface Note {
  readonly pid: number;
  readonly event: "start" | "memory" | "network";
  readonly value: string | number;
}

/** Retries a check until it passes. The limit only ends a test that would hang. */
export function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 45_000, interval: 20 });
}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container, nothing may reap an orphan.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** Watches the processes that are started with its `env`, through `probe.cjs`. */
export class Probe {
  private readonly file = join(temporaryFolder(), "probe.jsonl");

  get env(): NodeJS.ProcessEnv {
    const options = `--expose-gc --require ${JSON.stringify(join(__dirname, "probe.cjs"))}`;
    return { ...process.env, NODE_OPTIONS: options, SHUGO_PROBE_FILE: this.file };
  }

  /** Every analysis process so far, living or dead. */
  get workers(): number[] {
    return this.started("worker.js");
  }

  get usedNetwork(): boolean {
    return this.notes("network").length > 0;
  }

  /** Every process so far that ran a script of this name. */
  started(script: string): number[] {
    return this.notes("start")
      .filter(({ value }) => value === script)
      .map(({ pid }) => pid);
  }

  /** Waits for an analysis process to be running. */
  worker(): Promise<number> {
    return eventually(() => this.workers.find(isRunning) ?? Promise.reject(new Error("None")));
  }

  async killWorker(): Promise<void> {
    const pid = await this.worker();
    process.kill(pid, "SIGKILL");
    await eventually(() => (isRunning(pid) ? Promise.reject(new Error("Alive")) : undefined));
  }

  /** The bytes of heap that a process still holds after a full collection. */
  async memoryOf(pid: number): Promise<number> {
    const count = this.notes("memory").length;
    process.kill(pid, "SIGUSR2");
    const note = await eventually(
      () => this.notes("memory")[count] ?? Promise.reject(new Error("No answer")),
    );
    return Number(note.value);
  }

  private notes(event: Note["event"]): Note[] {
    const lines = existsSync(this.file) ? readFileSync(this.file, "utf8").split("\n") : [];
    return lines
      .slice(0, -1)
      .map((line) => JSON.parse(line) as Note)
      .filter((note) => note.event === event);
  }
}

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import pidtree from "pidtree";
import pidusage from "pidusage";
import { sum } from "../../server/src/support/arrays";

const SAMPLE_MS = 500;

export interface Usage {
  readonly processes: number;
  /** Resident. Pages that the processes share count once for each. */
  readonly bytes: number;
  readonly cpuMs: number;
}

/** Of a process and all that it has started. */
export async function usageOf(pid: number): Promise<Usage> {
  const all = Object.values(await pidusage(await pidtree(pid, { root: true })));
  return {
    processes: all.length,
    bytes: sum(all.map(({ memory }) => memory)),
    cpuMs: sum(all.map(({ ctime }) => ctime)),
  };
}

/** Runs a program to its end, and keeps only its standard error. Rejects if it fails. */
export async function run(
  program: string,
  args: readonly string[],
): Promise<{ ms: number; peakBytes: number; errors: string }> {
  const start = performance.now();
  const child = spawn(program, args, { stdio: ["ignore", "ignore", "pipe"] });
  let peakBytes = 0;
  const sampler = setInterval(() => {
    // A process may end while it is being sampled.
    usageOf(child.pid ?? NaN).then(
      ({ bytes }) => (peakBytes = Math.max(peakBytes, bytes)),
      () => undefined,
    );
  }, SAMPLE_MS);
  try {
    const [errors] = await Promise.all([text(child.stderr), once(child, "exit")]);
    if (child.exitCode !== 0) throw new Error(errors.trim().split("\n").at(-1));
    return { ms: performance.now() - start, peakBytes, errors };
  } finally {
    clearInterval(sampler);
  }
}

const LOAD_STOCK_KUROMOJI = `require("kuromoji")
  .builder({ dicPath: "node_modules/kuromoji/dict" })
  .build(() => console.log(process.memoryUsage.rss()))`;

/** A process that loads kuromoji in the usual way, and does nothing else. */
export async function loadStockKuromoji(): Promise<{ ms: number; bytes: number }> {
  const start = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, ["-e", LOAD_STOCK_KUROMOJI]);
  return { ms: performance.now() - start, bytes: Number(stdout) };
}

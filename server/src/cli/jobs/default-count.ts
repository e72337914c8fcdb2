import { availableParallelism, totalmem } from "node:os";

/** Twice what a job takes, which leaves half of the memory to others. */
const BYTES_A_JOB = 700e6;

/** One job a core, as far as the memory of the machine, or of its container, allows. */
export function defaultJobCount(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / BYTES_A_JOB)));
}

import { getSystemErrorMap } from "node:util";
import { SetupError } from "../subjects/setup-error";

/** For bad usage, bad input and a broken installation alike. */
export const EXIT_ERROR = 2;

/** An error whose message already says where it happened. */
export class PlacedError extends Error {}

/** Says what went wrong and where, and makes the exit status say so too. */
export function reportFailure(error: unknown, place?: string): void {
  const isPlaced = place === undefined || error instanceof PlacedError;
  for (const line of describe(error).split("\n")) {
    process.stderr.write(`shugo: ${isPlaced ? "" : `${place}: `}${line}\n`);
  }
  process.exitCode = EXIT_ERROR;
}

/** Does some work, and adds a place to its error unless that has a closer one. */
export async function failAt<T>(place: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    if (cause instanceof PlacedError || cause instanceof SetupError) throw cause;
    throw new PlacedError(`${place}: ${describe(cause)}`, { cause });
  }
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? error.message;
}

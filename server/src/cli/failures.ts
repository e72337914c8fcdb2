import { getSystemErrorMap } from "node:util";

/** For bad usage, bad input and a broken installation alike. */
export const EXIT_ERROR = 2;

/** Says what went wrong and where, and makes the exit status say so too. */
export function reportFailure(error: unknown, place?: string): void {
  const parts = ["shugo", ...(place === undefined ? [] : [place]), describe(error)];
  process.stderr.write(`${parts.join(": ")}\n`);
  process.exitCode = EXIT_ERROR;
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? error.message;
}

import { resolve } from "node:path";
import { AnnotationFileError } from "../annotations/format";
import { ConfigError } from "../project/config-file";
import { SetupError } from "../subjects/setup-error";
import { systemErrorOf } from "../support/files";

/** For bad usage, bad input and a broken installation alike. */
export const EXIT_ERROR = 2;

/** An error whose message already says where it happened. */
export class PlacedError extends Error {}

/** Says what went wrong and where, and makes the exit status say so too. */
export function reportFailure(error: unknown, place?: string): void {
  const isPlaced =
    place === undefined ||
    error instanceof PlacedError ||
    error instanceof ConfigError ||
    error instanceof AnnotationFileError;
  for (const line of describe(error, place).split("\n")) {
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
    throw new PlacedError(`${place}: ${describe(cause, place)}`, { cause });
  }
}

/** A system error names its own path, unless that is the place. */
function describe(error: unknown, place: string | undefined): string {
  const system = systemErrorOf(error);
  if (!system) return error instanceof Error ? error.message : String(error);
  const { path, reason } = system;
  const isPlace = path === undefined || (place !== undefined && resolve(path) === resolve(place));
  return isPlace ? reason : `${path}: ${reason}`;
}

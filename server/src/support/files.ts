import type { Stats } from "node:fs";
import { getSystemErrorMap } from "node:util";

/** Changes whenever a file's content or its permissions do. */
export function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return [ino, size, mtimeMs, ctimeMs].join();
}

/** For `catch`. */
export function ignoreMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  return undefined;
}

/** The system's own words for an error of its own, such as "permission denied". */
export function systemErrorOf(error: unknown): { reason: string; path?: string } | undefined {
  const { errno = 0, path } = Object(error) as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1];
  return reason === undefined ? undefined : { reason, path };
}

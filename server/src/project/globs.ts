import { posix } from "node:path";
import picomatch from "picomatch";

/** Whether a glob takes in a file, or a folder above it. The path has forward slashes. */
export function matchesGlob(path: string, glob: string): boolean {
  const patterns = readingsOf(glob).flatMap((pattern) => [pattern, `${pattern}/**`]);
  return picomatch.isMatch(path.normalize(), patterns, { dot: true });
}

/** Whether a glob is that one file's own path. */
export function namesFile(path: string, glob: string): boolean {
  return readingsOf(glob).some((pattern) => pattern.replace(/\\(.)/g, "$1") === path.normalize());
}

/** A backslash escapes a mark, but on Windows people also part folders with it. */
function readingsOf(glob: string): string[] {
  // macOS may decompose が in a name.
  const composed = glob.normalize();
  return [/\//, /[\\/]/].map((slash) => posix.join(...composed.split(slash)));
}

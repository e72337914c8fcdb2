import { relative, sep } from "node:path";

/** From the working folder, with forward slashes: how a CI service finds a file in its repository. */
export function portablePath(path: string): string {
  return relative(".", path).replaceAll(sep, "/");
}

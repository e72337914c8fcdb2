import { fileURLToPath } from "node:url";

/** Nothing for a document that is not on this machine's disk, such as an untitled one. */
export function pathOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

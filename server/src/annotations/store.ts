import { isUtf8 } from "node:buffer";
import { realpath, rename } from "node:fs/promises";
import { detectEncoding } from "../text/files/encodings";
import { changeFile, readIfPresent, retryWhileBusy } from "./durable-file";
import {
  AnnotationFileError,
  type Annotations,
  formatAnnotations,
  parseAnnotations,
} from "./format";

/** A missing file has no lines. Rejects a bad one with an `AnnotationFileError`. */
export async function readAnnotations(path: string): Promise<Annotations> {
  return decodeAnnotations(await readIfPresent(path), path);
}

/**
 * Applies a change to the file as it is on disk now, so that what another window wrote is kept.
 * Confirm a decision only once this resolves. A file that cannot be read is left alone.
 */
export async function updateAnnotations(
  path: string,
  change: (annotations: Annotations) => Annotations,
): Promise<Annotations> {
  let changed: Annotations = [];
  await changeFile(path, (bytes) => {
    changed = change(decodeAnnotations(bytes, path));
    return bytes || changed.length > 0 ? formatAnnotations(changed) : undefined;
  });
  return changed;
}

/** Moves a file's lines into another, beside any that it has, and only then removes the file. */
export async function moveAnnotations(from: string, to: string): Promise<void> {
  // A name that differs in case alone may be the same file, whose lock cannot be taken twice.
  if (await isSameFile(from, to)) return retryWhileBusy(() => rename(from, to));
  await changeFile(from, async (bytes) => {
    const moved = decodeAnnotations(bytes, from);
    await updateAnnotations(to, (annotations) => [...annotations, ...moved]);
    return undefined;
  });
}

async function isSameFile(...paths: [string, string]): Promise<boolean> {
  const [a, b] = await Promise.all(paths.map((path) => realpath(path).catch(() => path)));
  return a === b;
}

function decodeAnnotations(bytes: Buffer | undefined, path: string): Annotations {
  if (!bytes) return [];
  const encoding = detectEncoding(bytes).startsWith("utf-16") ? detectEncoding(bytes) : "utf-8";
  const content = new TextDecoder(encoding).decode(bytes);
  if (encoding === "utf-8" && !isUtf8(bytes)) {
    const line = content.slice(0, content.indexOf("\ufffd")).split("\n").length;
    const message = "The line is not UTF-8.";
    throw new AnnotationFileError(path, [{ line, kind: "damaged", message }]);
  }
  return parseAnnotations(content, path);
}

import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { changeFile } from "../annotations/durable-file";
import { InputError } from "../text/errors";
import { type DecodedDocument, decodeDocument } from "../text/files/decode";

export async function readDocument(path: string): Promise<DecodedDocument> {
  return decodeDocument(await readFile(path), path);
}

/** Writes a file whole, unless it is there already. One with other content is never replaced. */
export async function createFile(path: string, content: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await changeFile(path, (old) => {
    if (old && old.toString() !== content) {
      throw new InputError(`${path} exists, with other content. It was left as it is.`);
    }
    return content;
  });
}

/** A document's id as the name of a file, on any system. */
export function fileNameOf(id: string): string {
  return id.replace(/^\.|^$|[\p{Cc}/\\:*?"<>|]/gu, "_");
}

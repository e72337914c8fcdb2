import type { TextDecoder } from "node:util";
import * as z from "zod";
import { InputError } from "../text/errors";
import { createDecoder, refuseBinary } from "../text/files/decode";
import { detectEncoding } from "../text/files/encodings";
import { looksMisdecoded } from "../text/japanese";

const recordSchema = z.object(
  {
    id: z.union([z.string(), z.number()], '"id" must be a string or a number'),
    text: z.string('"text" must be a string'),
  },
  'A line must be an object with "id" and "text"',
);

/** Streams a file's lines, so that its length does not matter. */
export async function* readLines(
  chunks: AsyncIterable<Uint8Array>,
  encoding: string | undefined,
): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let unfinished = "";
  // A chunk can end between a CR and its LF.
  let afterReturn = false;
  for await (const chunk of chunks) {
    const isFirst = decoder === undefined;
    decoder ??= createDecoder(encoding ?? detectEncoding(chunk));
    const text = decoder.decode(chunk, { stream: true });
    if (isFirst) refuseBinary(text);
    const pieces = text.slice(afterReturn && text.startsWith("\n") ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = text.endsWith("\r");
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) yield unfinished;
      unfinished = index > 0 ? piece : unfinished + piece;
    }
  }
  yield unfinished + (decoder?.decode() ?? "");
}

export function parseRecord(line: string): { id: string | number; source: string } {
  const record = recordSchema.safeParse(parseJson(line));
  if (!record.success) {
    throw new InputError(`${record.error.issues.map(({ message }) => message).join("; ")}.`);
  }
  if (looksMisdecoded(record.data.text)) {
    throw new InputError("The line is in another encoding. Name it with --encoding.");
  }
  return { id: record.data.id, source: record.data.text };
}

export function parseJson(line: string): unknown {
  try {
    // Files joined with `cat` keep their BOMs.
    return JSON.parse(line.trim());
  } catch (cause) {
    throw new InputError("The line is not valid JSON.", { cause });
  }
}

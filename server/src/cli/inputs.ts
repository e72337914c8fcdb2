import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { sum } from "../support/arrays";
import { decodeDocument } from "../text/files/decode";
import type { Format } from "../text/formats";
import { parseRecord, readLines } from "./json-lines";

export interface InputOptions {
  readonly jsonl?: true;
  readonly encoding?: string;
  readonly inputFormat?: Format;
}

export interface Document {
  readonly id: string | number;
  /** Absent unless it is a whole file. */
  readonly path?: string;
  readonly source: string;
  readonly format: Format;
  /** How much of `sizeOfInputs` it is. A line is taken to be UTF-8. */
  readonly bytes: number;
}

/** A file, or a line of one. Reading it can fail without ending the inputs after it. */
export interface Input<Read = Document> {
  readonly place: string;
  readonly read: () => Read | Promise<Read>;
}

const STANDARD_INPUT = "-";

export async function* readInputs(
  paths: readonly string[],
  options: InputOptions,
): AsyncGenerator<Input> {
  for (const path of paths) {
    const place = path === STANDARD_INPUT ? "standard input" : path;
    if (options.jsonl) yield* recordsIn(path, place, options);
    else yield { place, read: () => readDocument(path, options) };
  }
}

/** In bytes. Nothing when that cannot be known, as of a pipe. */
export async function sizeOfInputs(paths: readonly string[]): Promise<number | undefined> {
  if (paths.includes(STANDARD_INPUT)) return undefined;
  const files = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
  if (files.some((file) => file?.isFIFO())) return undefined;
  return sum(files.map((file) => file?.size ?? 0));
}

function open(path: string): Readable {
  return path === STANDARD_INPUT ? process.stdin : createReadStream(path);
}

async function readDocument(path: string, options: InputOptions): Promise<Document> {
  const content = await buffer(open(path));
  const { source, format } = await decodeDocument(content, path, options.encoding);
  const document = {
    id: path,
    source,
    format: options.inputFormat ?? format,
    bytes: content.length,
  };
  return path === STANDARD_INPUT ? document : { ...document, path };
}

async function* recordsIn(
  path: string,
  place: string,
  options: InputOptions,
): AsyncGenerator<Input> {
  const format = options.inputFormat ?? "plain";
  let number = 0;
  try {
    for await (const line of readLines(open(path), options.encoding)) {
      number++;
      if (line.trim() === "") continue;
      yield {
        place: `${place}, line ${number}`,
        read: () => ({ ...parseRecord(line), format, bytes: Buffer.byteLength(line) }),
      };
    }
  } catch (error) {
    yield {
      place,
      read: () => {
        throw error;
      },
    };
  }
}

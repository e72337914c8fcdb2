import { createReadStream } from "node:fs";
import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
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
  readonly source: string;
  readonly format: Format;
}

/** A file, or a line of one. Reading it can fail without ending the inputs after it. */
export interface Input {
  readonly place: string;
  readonly read: () => Document | Promise<Document>;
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

function open(path: string): Readable {
  return path === STANDARD_INPUT ? process.stdin : createReadStream(path);
}

async function readDocument(path: string, options: InputOptions): Promise<Document> {
  const { source, format } = await decodeDocument(await buffer(open(path)), path, options.encoding);
  return { id: path, source, format: options.inputFormat ?? format };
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
      yield { place: `${place}, line ${number}`, read: () => ({ ...parseRecord(line), format }) };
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

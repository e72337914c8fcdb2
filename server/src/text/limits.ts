import { InputError } from "./errors";

/** In UTF-16 code units, markup included. */
export const MAX_DOCUMENT_LENGTH = 10_000_000;

/** How deep markup may nest, and how many brackets a paragraph may have open. */
export const MAX_NESTING = 256;

/** The unpacked size of a .docx file's body. */
export const MAX_UNPACKED_BYTES = 200_000_000;

/** Longer sentences are cut, not refused, as the tokenizer and the parser are quadratic. */
export const MAX_SENTENCE_LENGTH = 200;

export function checkDocumentLength(length: number): void {
  check(length, MAX_DOCUMENT_LENGTH, "The document is longer", "characters");
}

export function checkNesting(depth: number, of: "Markup" | "Quotation"): void {
  check(depth, MAX_NESTING, `${of} nests deeper`, "levels");
}

export function checkUnpackedSize(bytes: number): void {
  check(bytes, MAX_UNPACKED_BYTES, "The .docx file unpacks to more", "bytes");
}

function check(value: number, limit: number, excess: string, unit: string): void {
  if (value <= limit) return;
  throw new InputError(`${excess} than the limit of ${limit.toLocaleString("en-US")} ${unit}.`);
}

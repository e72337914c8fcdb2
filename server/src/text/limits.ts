import type { Words } from "../support/language";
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
  check(length, MAX_DOCUMENT_LENGTH, (limit) => ({
    en: `The document is longer than the limit of ${limit} characters.`,
    ja: `文書の長さが上限の ${limit} 文字を超えています。`,
  }));
}

export function checkNesting(depth: number, of: "Markup" | "Quotation"): void {
  check(depth, MAX_NESTING, (limit) => ({
    en: `${of} nests deeper than the limit of ${limit} levels.`,
    ja: `${of === "Markup" ? "マークアップ" : "かっこ"}の入れ子が上限の ${limit} 段を超えています。`,
  }));
}

export function checkUnpackedSize(bytes: number): void {
  check(bytes, MAX_UNPACKED_BYTES, (limit) => ({
    en: `The .docx file unpacks to more than the limit of ${limit} bytes.`,
    ja: `.docx ファイルの展開後の大きさが上限の ${limit} バイトを超えています。`,
  }));
}

function check(value: number, limit: number, explain: (limit: string) => Words): void {
  if (value > limit) throw new InputError(explain(limit.toLocaleString("en-US")));
}

import { EXCLAMATION } from "../punctuation";
import type { Span } from "../span";
import type { Piece } from "./pieces";

const MAX_LABEL_LENGTH = 60;

/** Marks that would punctuate the sentence around the code. */
const PUNCTUATION = new RegExp(
  String.raw`${EXCLAMATION.source}|[。！？「」『』]|^[.,](?![a-z.])|(?<=[^ -~])[.,]|[.,](?![ -~])(?<!\.\.)`,
  "g",
);
const LOOKALIKES: Readonly<Record<string, string>> = {
  "!": "﹗",
  "！": "﹗",
  "?": "﹖",
  "？": "﹖",
  ".": "﹒",
  "。": "﹒",
  ",": "﹐",
  "(": "﹙",
  ")": "﹚",
};

/**
 * Code, a formula or a reference as one noun. It reads as it was written, but cannot end a sentence
 * or open a bracket.
 */
export function noun(source: string, span: Span, code: string): Piece {
  const label = code.trim().replace(/\s+/g, " ").slice(0, MAX_LABEL_LENGTH);
  let text = label.replace(PUNCTUATION, disarm);
  if (text.split("(").length !== text.split(")").length) text = text.replace(/[()]/g, disarm);
  // Symbols alone are no noun to the tokenizer, so they get a head before a particle.
  const next = source.slice(span.end, span.end + 2);
  const needsHead = /^[^\p{L}\p{N}]+$/u.test(text) && /^ ?[ぁ-ん]/.test(next);
  return { start: span.start, end: span.end, text: needsHead ? `${text}記号` : text };
}

/** A TeX formula without its backslashes and braces. */
export function formula(source: string, span: Span, tex: string): Piece {
  return noun(source, span, tex.replace(/[\\{}]/g, ""));
}

function disarm(marks: string): string {
  return Array.from(marks, (mark) => LOOKALIKES[mark] ?? '"').join("");
}

import { graphemeAround } from "./graphemes";
import { MAX_SENTENCE_LENGTH } from "./limits";
import type { Span } from "./span";
import { findStops, skipSpace, type Stop } from "./stops";

export { MAX_SENTENCE_LENGTH } from "./limits";
export { CLOSING_QUOTES, OPENING_QUOTES } from "./stops";

export interface Sentence extends Span {
  readonly text: string;
  /** Whether it starts inside a quotation: a long one is split at its own sentence ends. */
  readonly startsQuoted: boolean;
}

const PARAGRAPH = /[^\r\n]+/g;

/**
 * Splits prose, whose lines are paragraphs. Only white space lies between the sentences. Throws an
 * `InputError` if quotations nest past the limit.
 */
export function splitSentences(prose: string): Sentence[] {
  const sentences: Sentence[] = [];
  for (const { 0: paragraph, index } of prose.matchAll(PARAGRAPH)) {
    for (const sentence of splitParagraph(paragraph.trimEnd(), index)) sentences.push(sentence);
  }
  return sentences;
}

function splitParagraph(paragraph: string, offset: number): Sentence[] {
  const sentences: Sentence[] = [];
  let start = skipSpace(paragraph, 0);
  let startsQuoted = false;
  function emit({ end, quoted }: Stop): void {
    while (start < end) {
      const cut = end - start > MAX_SENTENCE_LENGTH ? cutPoint(paragraph, start) : end;
      const text = paragraph.slice(start, cut).trimEnd();
      const from = offset + start;
      sentences.push({ start: from, end: from + text.length, text, startsQuoted });
      start = skipSpace(paragraph, cut);
    }
    startsQuoted = quoted;
  }
  let lastNested: Stop | undefined;
  for (const stop of findStops(paragraph)) {
    if (lastNested && stop.end - start > MAX_SENTENCE_LENGTH) emit(lastNested);
    lastNested = stop.nested ? stop : undefined;
    if (!stop.nested) emit(stop);
  }
  return sentences;
}

/** Where to cut an over-long sentence: after its last comma if it has one, else between graphemes. */
function cutPoint(paragraph: string, start: number): number {
  const end = start + MAX_SENTENCE_LENGTH;
  const afterComma = paragraph.slice(start, end).lastIndexOf("、") + 1;
  if (afterComma > MAX_SENTENCE_LENGTH / 2) return start + afterComma;
  const boundary = graphemeAround(paragraph, end).start;
  return boundary > start ? boundary : end;
}

import type { Span } from "./span";

export interface Sentence extends Span {
  readonly text: string;
  /** Whether it starts inside a quotation: a long one is split at its own sentence ends. */
  readonly startsQuoted: boolean;
}

/** Longer sentences are cut, as the tokenizer and the parser are quadratic. */
export const MAX_SENTENCE_LENGTH = 200;

export const OPENING_QUOTES = "「『";
export const CLOSING_QUOTES = "」』";

const PARAGRAPH = /[^\r\n]+/g;
const MARK = /[「『(]|[」』)]|[。！？]+/g;
/** After these, a bracket or a ！ was not the end of its sentence. */
const CONTINUATION = /^(?:[、。！？」』)]|と(?!ころ|ても|にかく|りあえず)|って|など|なんて)/;

/** Splits prose, whose lines are paragraphs. Only white space lies between the sentences. */
export function splitSentences(prose: string): Sentence[] {
  return [...prose.matchAll(PARAGRAPH)].flatMap(({ 0: paragraph, index }) =>
    splitParagraph(paragraph, index),
  );
}

interface Stop {
  readonly end: number;
  readonly nested: boolean;
  readonly quoted: boolean;
}

function splitParagraph(paragraph: string, offset: number): Sentence[] {
  const sentences: Sentence[] = [];
  let start = 0;
  let startsQuoted = false;
  function emit({ end, quoted }: Stop): void {
    while (start < end) {
      const cut = end - start > MAX_SENTENCE_LENGTH ? cutPoint(paragraph, start) : end;
      const raw = paragraph.slice(start, cut);
      const text = raw.trim();
      const from = offset + cut - raw.trimStart().length;
      if (text) sentences.push({ start: from, end: from + text.length, text, startsQuoted });
      start = cut;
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

/** Every place where a sentence ends, those inside brackets too. */
function* findStops(paragraph: string): Generator<Stop> {
  const open: { bracket: string; at: number }[] = [];
  let sentenceStart = paragraph.search(/\S/);
  for (const { 0: mark, index } of paragraph.matchAll(MARK)) {
    const end = index + mark.length;
    const next = paragraph.slice(end, end + 6);
    if (mark === "(" || OPENING_QUOTES.includes(mark)) {
      open.push({ bracket: mark, at: index });
      continue;
    }
    if (mark === ")" || CLOSING_QUOTES.includes(mark)) {
      const standsAlone = open.pop()?.at === sentenceStart;
      const ended = /[。！？]/.test(paragraph.charAt(index - 1)) || /^[「\s]/.test(next);
      if (!standsAlone || !ended || CONTINUATION.test(next)) continue;
    } else if (mark.endsWith("。") ? /^[」』)]/.test(next) : CONTINUATION.test(next)) continue;
    const nested = open.length > 0;
    yield { end, nested, quoted: nested && open[0]?.bracket !== "(" };
    if (!nested) sentenceStart = end;
  }
  yield { end: paragraph.length, nested: false, quoted: false };
}

/** Where to cut an over-long sentence: after its last comma if it has one, never inside a pair. */
function cutPoint(paragraph: string, start: number): number {
  const piece = paragraph.slice(start, start + MAX_SENTENCE_LENGTH);
  const afterComma = piece.lastIndexOf("、") + 1;
  if (afterComma > MAX_SENTENCE_LENGTH / 2) return start + afterComma;
  return start + piece.replace(/[\ud800-\udbff]$/, "").length;
}

import { at, partitionPoint } from "../support/arrays";
import type { Span } from "../text/span";
import type { Anchor } from "./schema";

const CONTEXT_LENGTH = 24;
/** Less context than this can agree by chance. */
const MIN_CONTEXT = 8;
/** Less will do for words that occur only once, before and after the edit. */
const MIN_CONTEXT_ALONE = 4;
const SENTENCE_BEFORE = /[。！？\n]?[^。！？\n]*$/;
const SENTENCE_AFTER = /^[^。！？\n]*[。！？\n]?/;

/** How much of an anchor's context surrounds one occurrence of its text. */
interface Match {
  readonly offset: number;
  readonly before: number;
  readonly after: number;
}

export interface Location {
  readonly span: Span;
  readonly contextChanged: boolean;
}

/** Makes anchors in a text, and finds them in it. Make one for each version of a document. */
export class AnchoredText {
  /** With LF for CRLF, since git converts between them. */
  private readonly text: string;
  /** The offsets in `text` of the line ends that lost a CR. */
  private readonly returns: readonly number[];
  private readonly occurrences = new Map<string, readonly number[]>();

  constructor(readonly source: string) {
    this.text = source.replaceAll("\r\n", "\n");
    this.returns = Array.from(source.matchAll(/\r\n/g), ({ index }, lost) => index - lost);
  }

  anchor(span: Span): Anchor {
    const [start, end] = [this.fromSource(span.start), this.fromSource(span.end)];
    if (start < 0 || start >= end || end > this.text.length) {
      throw new RangeError(`${span.start}..${span.end} is empty, or outside the text`);
    }
    const quote = {
      text: this.text.slice(start, end),
      before: wholeCharacters(this.text.slice(Math.max(0, start - CONTEXT_LENGTH), start)),
      after: wholeCharacters(this.text.slice(end, end + CONTEXT_LENGTH)),
    };
    const offsets = this.find(quote.text);
    const lookalike = offsets
      .filter((offset) => offset !== start)
      .reduce((most, offset) => Math.max(most, total(this.match(quote, offset))), 0);
    const occurrence = [offsets.indexOf(start) + 1, offsets.length] as const;
    return { start: span.start, ...quote, occurrence, lookalike };
  }

  /** Where an anchor is now. Nowhere if its text is gone, or cannot be told from a lookalike. */
  locate(anchor: Anchor): Location | undefined {
    const offsets = this.find(anchor.text);
    const [nth, count] = anchor.occurrence;
    const offset = offsets.length === count ? offsets[nth - 1] : undefined;
    const inTurn = offset === undefined ? undefined : this.match(anchor, offset);
    const match = inTurn && isWhole(anchor, inTurn) ? inTurn : this.search(anchor, inTurn);
    if (!match) return undefined;
    const end = match.offset + anchor.text.length;
    return {
      span: { start: this.toSource(match.offset), end: this.toSource(end) },
      contextChanged: !isWhole(anchor, match),
    };
  }

  /** `inTurn` is the occurrence with the anchor's number, if none seems to have come or gone. */
  private search(anchor: Anchor, inTurn: Match | undefined): Match | undefined {
    // A whole match outranks all others, and spares comparing the thousands of 私 in a novel.
    const whole = this.find(anchor.before + anchor.text + anchor.after)
      .map((offset) => this.match(anchor, offset + anchor.before.length))
      .filter((match) => total(match) > anchor.lookalike);
    if (whole.length > 0) return whole.length === 1 ? whole[0] : undefined;

    const contenders: Match[] = [];
    for (const offset of this.find(anchor.text)) {
      const match = this.match(anchor, offset);
      if (total(match) > anchor.lookalike) contenders.push(match);
    }
    const [best, next] = contenders.filter(proofOf(anchor)).sort((a, b) => total(b) - total(a));
    if (best) return next && total(next) === total(best) ? undefined : best;
    const least = anchor.occurrence[1] === 1 ? MIN_CONTEXT_ALONE : MIN_CONTEXT;
    if (!inTurn || total(inTurn) < least) return undefined;
    return contenders.every((other) => total(other) <= total(inTurn)) ? inTurn : undefined;
  }

  private match(quote: Pick<Anchor, "text" | "before" | "after">, offset: number): Match {
    const { text } = this;
    const [end, last] = [offset + quote.text.length, quote.before.length - 1];
    let [before, after] = [0, 0];
    // Past either end of a string the code is NaN, which equals nothing.
    while (text.charCodeAt(offset - 1 - before) === quote.before.charCodeAt(last - before))
      before++;
    while (text.charCodeAt(end + after) === quote.after.charCodeAt(after)) after++;
    return { offset, before, after };
  }

  private find(quote: string): readonly number[] {
    const known = this.occurrences.get(quote);
    if (known) return known;
    const offsets: number[] = [];
    for (let i = this.text.indexOf(quote); i >= 0; i = this.text.indexOf(quote, i + 1)) {
      offsets.push(i);
    }
    this.occurrences.set(quote, offsets);
    return offsets;
  }

  private toSource(offset: number): number {
    return offset + partitionPoint(this.returns, (lineEnd) => lineEnd < offset);
  }

  private fromSource(offset: number): number {
    return offset - partitionPoint(this.returns, (lineEnd) => this.toSource(lineEnd) < offset);
  }
}

/**
 * Whether a match must be the anchor's own text. Deleting a sentence hands its neighbour a whole
 * side of its context, so one side proves nothing beyond the anchor's own sentence.
 */
function proofOf(anchor: Anchor): (match: Match) => boolean {
  const lengthOf = (pattern: RegExp, side: string): number =>
    at(pattern.exec(side) ?? [""], 0).length;
  const before = lengthOf(SENTENCE_BEFORE, anchor.before);
  const after = lengthOf(SENTENCE_AFTER, anchor.after);
  const enough = Math.max(anchor.lookalike + 1, Math.min(MIN_CONTEXT, before + after));
  return (match) =>
    Math.min(match.before, match.after) >= enough ||
    Math.min(match.before, before) + Math.min(match.after, after) >= enough;
}

function isWhole(anchor: Anchor, match: Match): boolean {
  return total(match) === anchor.before.length + anchor.after.length;
}

function total({ before, after }: Match): number {
  return before + after;
}

/** Many JSON readers refuse half a surrogate pair. */
function wholeCharacters(text: string): string {
  return text.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
}

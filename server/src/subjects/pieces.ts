import { at } from "../support/arrays";
import type { Span } from "../text/span";

/** A subword of the encoder's vocabulary, with the text that it covers. */
export interface Piece extends Span {
  readonly id: number;
}

/** SentencePiece's unigram vocabulary: each piece and its log probability, in id order. */
export type PieceVocabulary = readonly (readonly [string, number])[];

export const SPECIAL_PIECES = { start: 0, padding: 1, end: 2, unknown: 3 } as const;

const WORD_START = "▁";
/** How much less likely than the rarest piece an unknown character is, as in SentencePiece. */
const UNKNOWN_PENALTY = 10;

/** Splits text into its likeliest pieces. The JavaScript tokenizer libraries report no offsets. */
export function createPieceSplitter(vocabulary: PieceVocabulary): (text: string) => Piece[] {
  const ids = new Map(vocabulary.map(([piece], id) => [piece, id]));
  const prefixes = new Set<string>();
  let lowest = 0;
  for (const [piece, score] of vocabulary) {
    for (let length = 1; length < piece.length; length++) prefixes.add(piece.slice(0, length));
    lowest = Math.min(lowest, score);
  }

  function splitWord(word: string): Piece[] {
    const scores = new Float64Array(word.length + 1).fill(-Infinity, 1);
    const lastPieces: Piece[] = [];
    function offer(start: number, end: number, id: number, score: number): void {
      if (at(scores, start) + score <= at(scores, end)) return;
      scores[end] = at(scores, start) + score;
      lastPieces[end] = { start, end, id };
    }
    let start = 0;
    for (const character of word) {
      const next = start + character.length;
      if (!ids.has(character)) offer(start, next, SPECIAL_PIECES.unknown, lowest - UNKNOWN_PENALTY);
      for (let end = next; end <= word.length; end++) {
        const text = word.slice(start, end);
        const id = ids.get(text);
        if (id !== undefined) offer(start, end, id, at(vocabulary, id)[1]);
        if (!prefixes.has(text)) break;
      }
      start = next;
    }
    const reversed: Piece[] = [];
    for (let piece = lastPieces[word.length]; piece; piece = lastPieces[piece.start]) {
      const later = reversed.at(-1);
      const fuses = piece.id === SPECIAL_PIECES.unknown && later?.id === piece.id;
      if (fuses) reversed.pop();
      reversed.push(fuses ? { ...piece, end: later.end } : piece);
    }
    return reversed.reverse();
  }

  return (text) =>
    [...text.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
      const { normalized, origins } = normalize(word, index);
      return splitWord(normalized).map(({ start, end, id }) => ({
        start: at(origins, start).start,
        end: at(origins, end - 1).end,
        id,
      }));
    });
}

/** The word as the vocabulary spells it, and where each of its code units came from. */
function normalize(word: string, offset: number): { normalized: string; origins: Span[] } {
  let normalized = WORD_START;
  const origins = [{ start: offset, end: offset }];
  let start = offset;
  for (const character of word) {
    // SentencePiece's NFKC leaves the full-width tilde alone.
    normalized += character === "～" ? character : character.normalize("NFKC");
    const origin = { start, end: start + character.length };
    while (origins.length < normalized.length) origins.push(origin);
    start = origin.end;
  }
  return { normalized, origins };
}

import { createPieceSplitter, type Piece, type PieceVocabulary } from "./pieces";

/** The model's two vocabularies: the encoder's subwords, and the words that have a vector. */
export interface Lexicon {
  splitPieces(text: string): Piece[];
  /** Zero for a word without a vector. */
  wordRow(lemma: string): number;
}

interface LexiconFile {
  readonly pieces: PieceVocabulary;
  /** For each row of the word vectors, the words that share it, separated by spaces. */
  readonly words: readonly string[];
}

export function parseLexicon(json: string): Lexicon {
  const { pieces, words } = JSON.parse(json) as LexiconFile;
  const rows = new Map<string, number>();
  for (const [row, sharing] of words.entries()) {
    for (const word of sharing.split(" ")) rows.set(word, row);
  }
  return {
    splitPieces: createPieceSplitter(pieces),
    wordRow: (lemma) => rows.get(lemma.toLowerCase()) ?? 0,
  };
}

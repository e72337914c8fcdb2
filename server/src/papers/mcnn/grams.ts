import { type IntTensor, matrix, vector } from "../../subjects/tensors";
import { range } from "../../support/arrays";

/** How many words a filter reads, by thirds of a column set's filters. */
export const WIDTHS = [3, 4, 5] as const;
/** A column's first gram starts this many places before its first word: it is padding alone. */
export const WIDEST = Math.max(...WIDTHS);
const PADDING = -1;

/**
 * The 5-grams of some columns; a narrower filter reads the start of each. A predicate's columns
 * repeat each other, so each distinct word and gram is given to the network once.
 */
export class Grams {
  private readonly words = new Map<number, number>();
  private readonly known = new Map<string, number>();
  private readonly grams: number[] = [];

  /** Takes a column's rows of the word vectors, and gives the numbers of its grams, in order. */
  add(column: readonly number[]): number[] {
    const padded = range(-WIDEST, column.length + WIDEST).map((place) =>
      numberIn(this.words, column[place] ?? PADDING),
    );
    return range(0, column.length + WIDEST).map((start) => {
      const gram = padded.slice(start, start + WIDEST);
      const key = gram.join();
      if (!this.known.has(key)) this.grams.push(...gram);
      return numberIn(this.known, key);
    });
  }

  toInputs(): { readonly words: IntTensor; readonly grams: IntTensor } {
    return { words: vector([...this.words.keys()]), grams: matrix(this.grams, WIDEST) };
  }
}

function numberIn<Key>(numbers: Map<Key, number>, key: Key): number {
  const number = numbers.get(key) ?? numbers.size;
  numbers.set(key, number);
  return number;
}

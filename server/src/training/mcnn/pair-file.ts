import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { directionOf, DIRECTIONS, wordsIn } from "../../papers/mcnn/pairs";
import { createColumnReader } from "../../subjects/columns";
import type { Discourse } from "../../subjects/discourse";
import type { Lexicon } from "../../subjects/lexicon";
import { isWord } from "../../subjects/roles";
import { IntRows } from "../../subjects/tensors";
import { at } from "../../support/arrays";
import type { LabelledPair, PairedDocument } from "./labelled-pairs";

/** The single-column baseline tells a word's part in the pair: its number is `3 * row + mark`. */
const MARKS = ["none", "predicate", "candidate"] as const;
const NO_LABEL = -1;

/**
 * Writes three files of 32-bit integers, which `shugo_training/paper/pairs.py` reads:
 * - `words.bin`: the words of every distinct column of each sentence, end to end;
 * - `lengths.bin`: how many words each of those columns has;
 * - `pairs.bin`: for each pair its sentence, direction and label, then the numbers of its eleven
 *   columns and of the baseline's one.
 */
export function writePairs(
  folder: string,
  documents: readonly PairedDocument[],
  { wordRow }: Pick<Lexicon, "wordRow">,
): void {
  const files = { words: new IntRows(1, 1), lengths: new IntRows(1, 1), pairs: new IntRows(1, 1) };
  let [columnCount, sentenceCount] = [0, 0];
  for (const { discourse, pairs } of documents) {
    const known = new Map<string, number>();
    const numberOf = (words: readonly number[]): number => {
      const key = words.join();
      const existing = known.get(key);
      if (existing !== undefined) return existing;
      known.set(key, columnCount);
      for (const word of words) files.words.push(word);
      files.lengths.push(words.length);
      return columnCount++;
    };
    const columnsOf = createColumnReader(discourse);
    for (const pair of pairs) {
      const { predicate, candidate, isRight } = pair;
      const columns = columnsOf(predicate, candidate).map((column) =>
        wordsIn(discourse, column).map(({ lemma }) => wordRow(lemma)),
      );
      const row = [
        sentenceCount + at(discourse, predicate).sentence,
        DIRECTIONS.indexOf(directionOf(predicate, candidate)),
        isRight === undefined ? NO_LABEL : Number(isRight),
        ...[...columns, markedSentence(discourse, pair, wordRow)].map(numberOf),
      ];
      for (const value of row) files.pairs.push(value);
    }
    sentenceCount += (discourse.at(-1)?.sentence ?? 0) + 1;
  }
  mkdirSync(folder, { recursive: true });
  for (const [name, rows] of Object.entries(files)) {
    writeFileSync(join(folder, `${name}.bin`), rows.toTensor().data);
  }
}

/** The whole sentence, with the predicate's first word and the candidate's noun marked. */
function markedSentence(
  discourse: Discourse,
  { predicate, candidate }: LabelledPair,
  wordRow: Lexicon["wordRow"],
): number[] {
  const { phrase, siblings } = at(discourse, predicate);
  const other = at(discourse, candidate);
  const marks = new Map([
    [phrase.morphemes.find(isWord), MARKS.indexOf("predicate")],
    [other.phrase.morphemes[other.mention?.head ?? 0], MARKS.indexOf("candidate")],
  ]);
  return wordsIn(discourse, [siblings]).map(
    (word) => MARKS.length * wordRow(word.lemma) + (marks.get(word) ?? 0),
  );
}

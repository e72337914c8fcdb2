import { at, sum } from "../support/arrays";
import { type Candidate, candidatesFor, EXOPHORS } from "./candidates";
import { type Column, COLUMN_SETS, COLUMNS, createColumnReader } from "./columns";
import { createCueReader, CUE_VALUES, CUES_PER_PAIR } from "./cues";
import { type Discourse, firstMentions } from "./discourse";
import { IntRows, type IntTensor, matrix, vector } from "./tensors";

/** A predicate to resolve. Its candidates' rows follow those of the question before it. */
export interface Question {
  readonly predicate: number;
  readonly candidates: readonly Candidate[];
}

/** What the network is given to read a window, besides the reader's vectors. */
export interface ContextInputs {
  /** [phrase, 6] Its head, utterance, turn, is it a predicate, is it a mention, and its entity. */
  readonly phrases: IntTensor;
  /** [question] Its phrase. */
  readonly predicates: IntTensor;
}

/** What it is then given to score each pair of a predicate and a candidate. */
export interface ColumnInputs {
  /** [question, 4] Its phrase, then its three PREDCONTEXT pools. */
  readonly questions: IntTensor;
  /** [pair, 10] Its question, its candidate's node, then its eight other pools. */
  readonly pairs: IntTensor;
  /** [pair, CUES_PER_PAIR] Rows of the cue table. */
  readonly cues: IntTensor;
  /** [member, 2] A pool, and one of the blocks whose maximum it is. Pool 0 is empty. */
  readonly members: IntTensor;
}

/** How many of `COLUMNS` depend on the candidate; they come first. */
const PAIR_COLUMNS = 8;
/** The network holds the maximum of 1, 2, 4 … 128 phrases from each phrase on: its blocks. */
const BLOCK_LEVELS = 8;
const SET_OF_COLUMN = COLUMNS.map(({ set }) => COLUMN_SETS.indexOf(set));
/** These never recur, so remembering them would only cost time. */
const OF_ONE_PAIR = COLUMNS.map(({ id }) => id === "pair" || id === "between");

/** A candidate's number in the network, where the exophors come before the phrases. */
export function nodeOf(candidate: Candidate): number {
  return typeof candidate === "number" ? EXOPHORS.length + candidate : EXOPHORS.indexOf(candidate);
}

export function questionsAbout(discourse: Discourse, phrases: readonly number[]): Question[] {
  return phrases
    .filter((index) => at(discourse, index).isPredicate)
    .map((predicate) => ({ predicate, candidates: candidatesFor(discourse, predicate) }));
}

export function contextInputs(discourse: Discourse, questions: readonly Question[]): ContextInputs {
  return {
    phrases: matrix(phraseRows(discourse), 6),
    predicates: vector(questions.map(({ predicate }) => predicate)),
  };
}

export function columnInputs(discourse: Discourse, questions: readonly Question[]): ColumnInputs {
  const columnsOf = createColumnReader(discourse);
  const pairCount = sum(questions.map(({ candidates }) => candidates.length));
  const pools = new Pools();
  const questionRows = new IntRows(1 + COLUMNS.length - PAIR_COLUMNS, questions.length);
  const pairRows = new IntRows(2 + PAIR_COLUMNS, pairCount);
  const cueRows = new IntRows(CUES_PER_PAIR, pairCount);
  for (const [question, { predicate, candidates }] of questions.entries()) {
    const context = columnsOf(predicate, "author");
    questionRows.push(predicate);
    for (let k = PAIR_COLUMNS; k < COLUMNS.length; k++) questionRows.push(pools.add(context, k));

    const cuesOf = createCueReader(discourse, predicate);
    for (const candidate of candidates) {
      const columns = columnsOf(predicate, candidate);
      pairRows.push(question);
      pairRows.push(nodeOf(candidate));
      for (let k = 0; k < PAIR_COLUMNS; k++) pairRows.push(pools.add(columns, k));
      const cues = cuesOf(candidate);
      for (let cue = 0; cue < CUES_PER_PAIR; cue++)
        cueRows.push(cue * CUE_VALUES + (cues[cue] ?? 0));
    }
  }
  return {
    questions: questionRows.toTensor(),
    pairs: pairRows.toTensor(),
    cues: cueRows.toTensor(),
    members: pools.members.toTensor(),
  };
}

/** An entity is numbered by the first phrase that mentions it. */
function phraseRows(discourse: Discourse): number[] {
  const entities = firstMentions(discourse);
  const rows: number[] = [];
  for (const [index, { head, utterance, turn, isPredicate, mention }] of discourse.entries()) {
    const entity = at(entities, index);
    rows.push(head, utterance, turn, Number(isPredicate), Number(mention !== undefined), entity);
  }
  return rows;
}

/** Numbers the columns to be max-pooled, once each, and covers each with a few blocks. */
class Pools {
  readonly members = new IntRows(2, 4096);
  private readonly known = COLUMN_SETS.map(() => new Map<Column, number>());
  private count = 1;

  add(columns: readonly Column[], index: number): number {
    const column = columns[index];
    if (!column?.length) return 0;
    const set = SET_OF_COLUMN[index] ?? 0;
    const known = OF_ONE_PAIR[index] ? undefined : this.known[set];
    const existing = known?.get(column);
    if (existing !== undefined) return existing;

    const pool = this.count++;
    known?.set(column, pool);
    for (const { start, end } of column) {
      const level = Math.min(BLOCK_LEVELS - 1, 31 - Math.clz32(end - start));
      const size = 1 << level;
      for (let from = start; from < end; from += size) {
        // The last block slides back to fit; an overlap does not change a maximum.
        const phrase = Math.min(from, end - size);
        this.members.push(pool);
        this.members.push((phrase * BLOCK_LEVELS + level) * COLUMN_SETS.length + set);
      }
    }
    return pool;
  }
}

import { at } from "../support/arrays";
import type { Span } from "../text/span";
import type { Candidate } from "./candidates";
import type { Discourse } from "./discourse";
import { cutTree, type TreeColumns } from "./tree-columns";

/** Each set has its own filters, which its columns share (Iida et al. 2016, section 3.1). */
export const COLUMN_SETS = ["BASE", "SURFSEQ", "DEPTREE", "PREDCONTEXT"] as const;
export type ColumnSet = (typeof COLUMN_SETS)[number];

/** The eleven columns, in the paper's order, which is also the model's. */
export const COLUMNS = [
  { set: "BASE", id: "pair" },
  { set: "SURFSEQ", id: "before" },
  { set: "SURFSEQ", id: "between" },
  { set: "SURFSEQ", id: "after" },
  { set: "DEPTREE", id: "path" },
  { set: "DEPTREE", id: "predicateDependents" },
  { set: "DEPTREE", id: "candidateDependents" },
  { set: "DEPTREE", id: "otherBranches" },
  { set: "PREDCONTEXT", id: "predicate" },
  { set: "PREDCONTEXT", id: "beforePredicate" },
  { set: "PREDCONTEXT", id: "afterPredicate" },
] as const satisfies readonly { set: ColumnSet; id: string }[];
export type ColumnId = (typeof COLUMNS)[number]["id"];

/** The phrases in a column, as runs of indexes. Columns that several pairs share are one object. */
export type Column = readonly Span[];

/** Gives a pair's columns in the order of `COLUMNS`. */
export type ColumnReader = (predicate: number, candidate: Candidate) => readonly Column[];

const EMPTY: Column = [];

/**
 * The paper defines columns within a sentence. A candidate in another one takes its tree columns
 * from its own sentence, and one outside the text stands where the predicate does.
 */
export function createColumnReader(discourse: Discourse): ColumnReader {
  const known: (OwnColumns | undefined)[] = [];
  const ownColumns = (index: number): OwnColumns =>
    (known[index] ??= columnsAround(discourse, index));

  return (predicate, candidate) => {
    const own = ownColumns(predicate);
    const { self, before, after, tree } = own;
    if (typeof candidate !== "number") {
      // prettier-ignore
      return [
        self,
        before, EMPTY, after,
        tree.path, tree.underFirst, EMPTY, tree.others,
        self, before, after,
      ];
    }
    const other = ownColumns(candidate);
    const isEarlier = candidate < predicate;
    const shared =
      own.sentence === other.sentence ? cutTree(discourse, predicate, candidate) : undefined;
    return [
      [
        { start: predicate, end: predicate + 1 },
        { start: candidate, end: candidate + 1 },
      ],
      isEarlier ? other.before : before,
      isEarlier ? run(candidate + 1, predicate) : run(predicate + 1, candidate),
      isEarlier ? after : other.after,
      (shared ?? other.tree).path,
      (shared ?? tree).underFirst,
      shared?.underSecond ?? other.tree.underFirst,
      (shared ?? other.tree).others,
      self,
      before,
      after,
    ];
  };
}

/** The columns that depend on one phrase alone. */
interface OwnColumns {
  readonly sentence: number;
  readonly self: Column;
  readonly before: Column;
  readonly after: Column;
  readonly tree: TreeColumns;
}

function columnsAround(discourse: Discourse, index: number): OwnColumns {
  const { sentence, siblings } = at(discourse, index);
  return {
    sentence,
    self: run(index, index + 1),
    before: run(siblings.start, index),
    after: run(index + 1, siblings.end),
    tree: cutTree(discourse, index),
  };
}

function run(start: number, end: number): Column {
  return start < end ? [{ start, end }] : EMPTY;
}

import { at, range } from "../support/arrays";
import { ROOT } from "../syntax/types";
import type { Span } from "../text/span";
import type { Candidate } from "./candidates";
import type { Discourse } from "./discourse";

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
  const ancestors = discourse.map((_, index) => {
    const chain: number[] = [];
    for (let i = at(discourse, index).head; i !== ROOT; i = at(discourse, i).head) chain.push(i);
    return chain;
  });

  /** Sorts the other phrases of a sentence by where they join the path between `ends`. */
  function partition(ends: readonly number[], path: readonly number[]): TreeColumns {
    const { start, end } = at(discourse, at(ends, 0)).siblings;
    const onPath = (index: number): boolean => ends.includes(index) || path.includes(index);
    const under: number[][] = ends.map(() => []);
    const others: number[] = [];
    for (const index of range(start, end)) {
      if (onPath(index)) continue;
      const joint = at(ancestors, index).find(onPath) ?? ROOT;
      (under[ends.indexOf(joint)] ?? others).push(index);
    }
    return { path: runs(path), dependents: under.map(runs), others: runs(others) };
  }

  function pathBetween(a: number, b: number): number[] {
    const fromA = [a, ...at(ancestors, a)];
    const fromB = [b, ...at(ancestors, b)];
    const meeting = fromA.find((index) => fromB.includes(index)) ?? Infinity;
    return [...new Set([...fromA, ...fromB])]
      .filter((index) => index <= meeting && index !== a && index !== b)
      .sort((x, y) => x - y);
  }

  const alone = discourse.map(({ siblings }, index) => ({
    self: run(index, index + 1),
    before: run(siblings.start, index),
    after: run(index + 1, siblings.end),
    tree: partition([index], at(ancestors, index)),
  }));

  return (predicate, candidate) => {
    const own = at(alone, predicate);
    const context = [own.self, own.before, own.after];
    const ownDependents = at(own.tree.dependents, 0);
    if (typeof candidate !== "number") {
      const { path, others } = own.tree;
      return [
        own.self,
        own.before,
        EMPTY,
        own.after,
        path,
        ownDependents,
        EMPTY,
        others,
        ...context,
      ];
    }
    const other = at(alone, candidate);
    const [first, last] = [Math.min(predicate, candidate), Math.max(predicate, candidate)];
    const together = at(discourse, first).sentence === at(discourse, last).sentence;
    const tree = together
      ? partition([predicate, candidate], pathBetween(predicate, candidate))
      : other.tree;
    return [
      [at(own.self, 0), at(other.self, 0)],
      at(alone, first).before,
      run(first + 1, last),
      at(alone, last).after,
      tree.path,
      together ? at(tree.dependents, 0) : ownDependents,
      at(tree.dependents, together ? 1 : 0),
      tree.others,
      ...context,
    ];
  };
}

interface TreeColumns {
  readonly path: Column;
  /** The subtrees under each end of the path. */
  readonly dependents: readonly Column[];
  readonly others: Column;
}

function run(start: number, end: number): Column {
  return start < end ? [{ start, end }] : EMPTY;
}

function runs(ascending: readonly number[]): Column {
  const column: { start: number; end: number }[] = [];
  for (const index of ascending) {
    const last = column.at(-1);
    if (last?.end === index) last.end++;
    else column.push({ start: index, end: index + 1 });
  }
  return column.length > 0 ? column : EMPTY;
}

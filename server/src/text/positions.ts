import { at, partitionPoint } from "../support/arrays";

/** Both count from 1, and a column counts UTF-16 code units. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export function positionsIn(source: string): (offset: number) => Position {
  const ends = source.matchAll(/\r\n?|\n/g);
  const starts = [0, ...Array.from(ends, (end) => end.index + end[0].length)];
  return (offset) => {
    const line = partitionPoint(starts, (start) => start <= offset);
    return { line, column: offset - at(starts, line - 1) + 1 };
  };
}

import { partitionPoint } from "../support/arrays";

/** A half-open range of UTF-16 code units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function shift({ start, end }: Span, by: number): Span {
  return { start: start + by, end: end + by };
}

/** How many code units two spans share; zero or less when they are apart. */
export function overlap(a: Span, b: Span): number {
  return Math.min(a.end, b.end) - Math.max(a.start, b.start);
}

export function contains({ start, end }: Span, offset: number): boolean {
  return start <= offset && offset < end;
}

/** Of spans in order, those that start within another. */
export function startingIn<T extends Span>(spans: readonly T[], { start, end }: Span): T[] {
  const indexAt = (offset: number): number => partitionPoint(spans, (it) => it.start < offset);
  return spans.slice(indexAt(start), indexAt(end));
}

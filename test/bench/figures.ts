import { at } from "../../server/src/support/arrays";

export interface Figure {
  readonly name: string;
  readonly measured: string;
  /** From the same run, with the ratio that the target is about. */
  readonly baseline?: string;
  readonly target: string;
}

export function formatFigure({ name, measured, baseline = "", target }: Figure): string {
  return `| ${name} | ${measured} | ${baseline} | ${target} |`;
}

export const TABLE_HEAD = "| Figure | Measured | Baseline | Target |\n| --- | --- | --- | --- |";

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return at(sorted, Math.ceil(share * sorted.length) - 1);
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export const milliseconds = (ms: number): string => `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
export const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;
export const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

/** A figure's two cells of numbers, as in "90 ms (×1.50)" and "60 ms, in 20 lines". */
export function compare(
  format: (value: number) => string,
  measured: number,
  baseline: number,
  baselineName: string,
): Pick<Figure, "measured" | "baseline"> {
  return {
    measured: `${format(measured)} (×${(measured / baseline).toFixed(2)})`,
    baseline: `${format(baseline)}, ${baselineName}`,
  };
}

/** How many milliseconds some work takes. */
export async function time(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** One after another, so that no measurement disturbs the next. */
export async function inTurn<T, R>(
  items: Iterable<T>,
  measure: (item: T) => Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  for (const item of items) results.push(await measure(item));
  return results;
}

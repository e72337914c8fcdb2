import { at } from "../support/arrays";
import { ROOT } from "../syntax/types";
import type { Span } from "../text/span";
import type { Discourse } from "./discourse";

/** A sentence's phrases apart from a pair, as runs of indexes, by where they hang in its tree. */
export interface TreeColumns {
  readonly path: readonly Span[];
  readonly underFirst: readonly Span[];
  readonly underSecond: readonly Span[];
  readonly others: readonly Span[];
}

type Part = keyof TreeColumns;

/** Cuts a tree at the path between two phrases of a sentence, or from `first` to its root. */
export function cutTree(discourse: Discourse, first: number, second = Infinity): TreeColumns {
  const { start, end } = at(discourse, first).siblings;
  const headOf = (index: number): number => {
    const head = discourse[index]?.head ?? ROOT;
    return head === ROOT ? Infinity : head;
  };

  const parts = new Array<Part | undefined>(end - start);
  // Heads lie to the right, so the one on the left climbs, until the two meet or run out.
  for (let [a, b] = [first, second]; a !== b;) {
    const next = a < b ? (a = headOf(a)) : (b = headOf(b));
    if (next < end) parts[next - start] = "path";
  }
  for (let index = end - 1; index >= start; index--) {
    const head = headOf(index);
    const above =
      head === first
        ? "underFirst"
        : head === second && head < end
          ? "underSecond"
          : parts[head - start];
    parts[index - start] ??= above === undefined || above === "path" ? "others" : above;
  }

  const columns: Record<Part, { start: number; end: number }[]> = {
    path: [],
    underFirst: [],
    underSecond: [],
    others: [],
  };
  for (let index = start; index < end; index++) {
    if (index === first || index === second) continue;
    const runs = columns[parts[index - start] ?? "others"];
    const last = runs.at(-1);
    if (last?.end === index) last.end++;
    else runs.push({ start: index, end: index + 1 });
  }
  return columns;
}

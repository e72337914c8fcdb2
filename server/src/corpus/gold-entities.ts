import { maxBy } from "../support/arrays";
import type { Offsets } from "./gold";

/**
 * Finds the entity of the noun that ends at an offset, as its index. A gloss lies inside the
 * mention that it follows, so the innermost mention counts.
 */
export function entityFinder(
  entities: readonly (readonly Offsets[])[],
): (end: number) => number | undefined {
  const mentions = entities.flatMap((spans, entity) => spans.map((span) => ({ span, entity })));
  return (offset) =>
    maxBy(
      mentions.filter(({ span: [start, end] }) => start < offset && offset <= end),
      ({ span: [start, end] }) => start - end,
    )?.entity;
}

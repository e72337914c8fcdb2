import { maxBy, partitionPoint } from "../support/arrays";
import { overlap, type Span } from "../text/span";
import type { AnchoredText } from "./anchors";
import { type Decision, moveAnswers } from "./decision";
import type { Annotations, Entry } from "./format";
import type { Anchor } from "./schema";

export interface PlacedDecision extends Decision {
  /** The words around its predicate were edited after it was made. */
  readonly contextChanged: boolean;
}

/** A decision that is kept, but does not apply to the text as it is. */
export interface Orphan extends Entry {
  readonly decision: Decision<Anchor>;
  /**
   * `predicate`: it is gone, or cannot be told from a lookalike. `subject`: so is every answer.
   * `conflict`: another line decides the same predicate differently, as after a merge.
   */
  readonly reason: "predicate" | "subject" | "conflict";
}

export interface Placement {
  /** In order. Their predicates do not overlap. */
  readonly decisions: readonly PlacedDecision[];
  readonly orphans: readonly Orphan[];
}

interface Found extends Span {
  readonly entry: Omit<Orphan, "reason">;
  readonly placed: PlacedDecision;
}

export function placeDecisions(annotations: Annotations, text: AnchoredText): Placement {
  const found: Found[] = [];
  const orphans: Orphan[] = [];
  for (const { json, decision } of annotations) {
    if (!decision) continue;
    const placed = place(decision, text);
    if (typeof placed === "string") orphans.push({ json, decision, reason: placed });
    else found.push({ ...placed.predicate, entry: { json, decision }, placed });
  }
  const decisions: PlacedDecision[] = [];
  for (const group of groupOverlapping(found)) {
    const [first, ...others] = group;
    if (others.every(({ placed }) => contentOf(placed) === contentOf(first.placed))) {
      decisions.push(first.placed);
    } else {
      orphans.push(...group.map(({ entry }) => ({ ...entry, reason: "conflict" as const })));
    }
  }
  return { decisions, orphans };
}

function place(decision: Decision<Anchor>, text: AnchoredText): PlacedDecision | Orphan["reason"] {
  const location = text.locate(decision.predicate);
  if (!location) return "predicate";
  const answers = moveAnswers(decision.answers, (mention) => text.locate(mention)?.span);
  if (answers.length === 0 && decision.answers.length > 0) return "subject";
  const { verdict, suggested, note } = decision;
  const { span: predicate, contextChanged } = location;
  return { predicate, verdict, answers, suggested, ...(note ? { note } : {}), contextChanged };
}

function contentOf({ verdict, answers, note }: Decision): string {
  return JSON.stringify([verdict, answers, note]);
}

/** Runs of spans that overlap one another, in order. */
function groupOverlapping<T extends Span>(spans: readonly T[]): [T, ...T[]][] {
  const groups: [T, ...T[]][] = [];
  let end = 0;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    if (span.start < end) groups.at(-1)?.push(span);
    else groups.push([span]);
    end = Math.max(end, span.end);
  }
  return groups;
}

/** Of items in order that do not overlap, the one whose predicate a span overlaps most. */
export function decisionAt<T extends { readonly predicate: Span }>(
  decisions: readonly T[],
  span: Span,
): T | undefined {
  const touched = decisions.slice(
    partitionPoint(decisions, ({ predicate }) => predicate.end <= span.start),
    partitionPoint(decisions, ({ predicate }) => predicate.start < span.end),
  );
  return maxBy(touched, ({ predicate }) => overlap(predicate, span));
}

import type { AnchoredText } from "./anchors";
import { accepts, type Comparison } from "./comparison";
import type { Decision } from "./decision";
import { anchorDecision } from "./edits";
import type { Annotations, Entry } from "./format";
import { decisionAt, placeDecisions } from "./placement";

/** Brings the gold file up to date with what everyone agrees on. What a person put there stands. */
export function seedGold(
  gold: Annotations,
  text: AnchoredText,
  comparisons: readonly Comparison[],
): Annotations {
  const kept = gold.filter(({ decision }) => !decision?.seeded);
  const settled = kept
    .flatMap(({ decision }) => (decision && text.locate(decision.predicate)) ?? [])
    .map(({ span }) => ({ predicate: span }))
    .sort((a, b) => a.predicate.start - b.predicate.start);
  const seedOf = (decision: Decision): Entry => anchorDecision(text, { ...decision, seeded: true });
  // A seed that still holds keeps its line, stale offsets included, so that branches merge.
  const oldLines = new Map(
    gold
      .filter(({ decision }) => decision?.seeded)
      .flatMap((line) => placeDecisions([line], text).decisions.map((d) => [seedOf(d).json, line])),
  );
  const seeds = comparisons
    .filter(({ status, predicate }) => status === "agreed" && !decisionAt(settled, predicate))
    .flatMap((comparison) => consensusOf(text.source, comparison) ?? [])
    .map(seedOf);
  return [...kept, ...seeds.map((seed) => oldLines.get(seed.json) ?? seed)];
}

/** Holds each answer that all accept, so that a hint at anyone's mention of it is right. */
function consensusOf(source: string, { predicate, opinions }: Comparison): Decision | undefined {
  const decisions = opinions.map(({ decision }) => decision);
  const shared = decisions
    .flatMap(({ answers }) => answers)
    .filter((answer) =>
      decisions.every((d) => d.answers.length === 0 || accepts(source, d, answer)),
    );
  const answers = [...new Map(shared.map((answer) => [JSON.stringify(answer), answer])).values()];
  const verdict = decisions[0]?.verdict;
  if (!verdict || (verdict === "omitted" && answers.length === 0)) return undefined;
  return { predicate, verdict, answers, suggested: decisions.some(({ suggested }) => suggested) };
}

import type { AnchoredText } from "./anchors";
import { accepts, type Comparison } from "./comparison";
import type { Decision } from "./decision";
import { anchorDecision } from "./edits";
import type { Annotations } from "./format";
import { decisionAt, placeDecisions } from "./placement";

/** Adds what everyone agrees on to the gold file. What it already says of a predicate stands. */
export function seedGold(
  gold: Annotations,
  text: AnchoredText,
  comparisons: readonly Comparison[],
): Annotations {
  const settled = gold
    .flatMap(({ decision }) => (decision && text.locate(decision.predicate)) ?? [])
    .map(({ span }) => ({ predicate: span }))
    .sort((a, b) => a.predicate.start - b.predicate.start);
  const seeds = comparisons
    .filter(({ status, predicate }) => status === "agreed" && !decisionAt(settled, predicate))
    .flatMap((comparison) => consensusOf(text.source, comparison) ?? []);
  return [...gold, ...seeds.map((decision) => anchorDecision(text, decision))];
}

/** The predicates that the gold file does not decide yet: once it is seeded, the work left. */
export function unsettled(
  gold: Annotations,
  text: AnchoredText,
  comparisons: readonly Comparison[],
): Comparison[] {
  const { decisions } = placeDecisions(gold, text);
  return comparisons.filter(({ predicate }) => !decisionAt(decisions, predicate));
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

import type { Comparison, Opinion } from "../annotations/comparison";
import type { Answer, Decision, Verdict } from "../annotations/decision";
import { decisionAt } from "../annotations/placement";
import type { Prompt, Proposal } from "../subjects/prompts";
import { at } from "../support/arrays";
import type { Span } from "../text/span";

/** What one key can say of a predicate. */
export interface Choice {
  readonly verdict: Verdict;
  readonly answers: readonly Answer[];
  /** The model's. */
  readonly confidence?: number;
  /** In adjudication, those who chose it. */
  readonly backers?: readonly { readonly annotator: string; readonly note?: string }[];
}

/** One step of a review. No two items' predicates overlap. */
export interface ReviewItem {
  readonly predicate: Span;
  readonly choices: readonly Choice[];
  /** Whether a decision made from these choices has seen the model's suggestion. */
  readonly suggested: boolean;
  readonly decision?: Decision;
}

/** An item for each decision, and for each prompt that has none, in the document's order. */
export function reviewItems(
  prompts: readonly Prompt[],
  decisions: readonly Decision[],
): ReviewItem[] {
  const decided = decisions.map((decision) => ({
    ...itemOf(decision.predicate, decisionAt(prompts, decision.predicate)?.proposals ?? []),
    decision,
  }));
  const open = undecided(prompts, decisions).map((p) => itemOf(p.predicate, p.proposals));
  return [...decided, ...open].sort((a, b) => a.predicate.start - b.predicate.start);
}

export function undecided(prompts: readonly Prompt[], decisions: readonly Decision[]): Prompt[] {
  return prompts.filter(({ predicate }) => !decisionAt(decisions, predicate));
}

/** Items without a confidence, as in blind mode, keep their order. */
export function leastCertainFirst(items: readonly ReviewItem[]): ReviewItem[] {
  const certainty = ({ choices }: ReviewItem): number => choices[0]?.confidence ?? 1;
  return items.toSorted((a, b) => certainty(a) - certainty(b));
}

/** An item for each predicate that the team does not agree on, with the commonest view first. */
export function adjudicationItems(
  comparisons: readonly Comparison[],
  gold: readonly Decision[],
  hintsAreShown: boolean,
): ReviewItem[] {
  return comparisons
    .filter(({ status }) => status !== "agreed")
    .map(({ predicate, opinions }) => ({
      predicate,
      choices: camps(opinions).map(choiceOfCamp),
      suggested: hintsAreShown || opinions.some(({ decision }) => decision.suggested),
      decision: decisionAt(gold, predicate),
    }));
}

function itemOf(predicate: Span, proposals: readonly Proposal[]): ReviewItem {
  return {
    predicate,
    choices: proposals.map(choiceOfProposal),
    suggested: proposals.some(({ confidence }) => confidence !== undefined),
  };
}

function choiceOfProposal({ verdict, subject, confidence }: Proposal): Choice {
  if (subject?.kind !== "text") return { verdict, answers: subject ? [subject] : [], confidence };
  const { kind, start, end } = subject;
  return { verdict, answers: [{ kind, start, end }], confidence };
}

/** Opinions that agree, the largest group first and the unsure last. */
function camps(opinions: readonly Opinion[]): Opinion[][] {
  const weight = (camp: readonly Opinion[]): number =>
    camp.filter(({ category }) => category !== undefined).length;
  return [...new Set(opinions.map(({ category }) => category))]
    .map((category) => opinions.filter((opinion) => opinion.category === category))
    .sort((a, b) => weight(b) - weight(a));
}

function choiceOfCamp(camp: readonly Opinion[]): Choice {
  const { verdict, answers } = at(camp, 0).decision;
  const backers = camp.map(({ annotator, decision: { note } }) => ({ annotator, note }));
  return { verdict, answers, backers };
}

import { maxBy } from "../support/arrays";
import { overlap, type Span } from "../text/span";
import type { Answer, Decision } from "./decision";
import { isSameSubject, subjectKey } from "./same-subject";

export interface Opinion {
  readonly annotator: string;
  readonly decision: Decision;
  /** Equal for opinions that agree. An unsure one has none. */
  readonly category: string | undefined;
}

/** What a team says of one predicate. */
export interface Comparison {
  readonly predicate: Span;
  readonly opinions: readonly Opinion[];
  /** `incomplete`: no two differ, but someone is unsure or has not decided. */
  readonly status: "agreed" | "disputed" | "incomplete";
}

type Vote = Omit<Opinion, "category">;

/** Lines up annotators' placed decisions by predicate, in order. Leave the gold annotator out. */
export function compareAnnotators(
  source: string,
  team: ReadonlyMap<string, readonly Decision[]>,
): Comparison[] {
  return alignVotes(team).map(({ predicate, votes }) => {
    const opinions = votes.map((vote) => ({ ...vote, category: categoryOf(source, vote, votes) }));
    const categories = opinions.flatMap(({ category }) => category ?? []);
    const unanimity = categories.length === team.size ? "agreed" : "incomplete";
    return { predicate, opinions, status: new Set(categories).size > 1 ? "disputed" : unanimity };
  });
}

function alignVotes(
  team: ReadonlyMap<string, readonly Decision[]>,
): { predicate: Span; votes: Vote[] }[] {
  const all = [...team]
    .flatMap(([annotator, decisions]) => decisions.map((decision) => ({ annotator, decision })))
    .sort((a, b) => a.decision.predicate.start - b.decision.predicate.start);
  const groups: { predicate: Span; votes: Vote[] }[] = [];
  for (const vote of all) {
    const { predicate } = vote.decision;
    const last = groups.at(-1);
    const isNewVoice = last?.votes.every(({ annotator }) => annotator !== vote.annotator);
    if (last && isNewVoice && overlap(last.predicate, predicate) > 0) last.votes.push(vote);
    else groups.push({ predicate, votes: [vote] });
  }
  return groups;
}

/** Of several acceptable answers, the one that most of the team accepts stands for the vote. */
function categoryOf(
  source: string,
  { decision }: Vote,
  votes: readonly Vote[],
): string | undefined {
  if (decision.verdict === "unsure") return undefined;
  if (decision.verdict !== "omitted") return decision.verdict;
  const omitted = votes.map((vote) => vote.decision).filter(({ verdict }) => verdict === "omitted");
  const answer = maxBy(
    omitted.flatMap(({ answers }) => answers).filter((other) => accepts(source, decision, other)),
    (candidate) => omitted.filter((other) => accepts(source, other, candidate)).length,
  );
  return answer && subjectKey(source, answer);
}

export function accepts(source: string, { answers }: Decision, answer: Answer): boolean {
  return answers.some((own) => isSameSubject(source, own, answer));
}

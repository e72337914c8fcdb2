import { type Answer, type Decision, membersOf, type Referent } from "../annotations/decision";
import { decisionAt } from "../annotations/placement";
import type { Analysis } from "../subjects/analysis";
import { labelOf } from "../subjects/labels";
import type { Predication } from "../subjects/predication";
import type { Resolution, Subject, TextSubject } from "../subjects/resolution";
import { verbatim } from "../text/prose";
import { isQuoted } from "../text/quotations";
import { removeRuby } from "../text/ruby";
import { type Span, startingIn } from "../text/span";
import { keepEnd } from "../text/truncation";

const MAX_LABEL_LENGTH = 20;

/** Joins people's decisions in order. Where two decide one predicate, the earlier list wins. */
export function mergeDecisions<T extends Decision>(layers: readonly (readonly T[])[]): T[] {
  return layers.reduce<T[]>(
    (merged, layer) =>
      [...merged, ...layer.filter(({ predicate }) => !decisionAt(merged, predicate))].sort(byPlace),
    [],
  );
}

/** Puts each decision in the place of what the model says of its predicate. */
export function applyDecisions(
  analysis: Analysis,
  decisions: readonly Decision[],
  source: string,
): Analysis {
  if (decisions.length === 0) return analysis;
  const verdictOn = ({ predicate }: Predication): Decision["verdict"] | undefined =>
    decisionAt(decisions, predicate)?.verdict;
  const decided = decisions.flatMap((decision) => resolutionOf(decision, analysis, source) ?? []);
  return {
    resolutions: [...analysis.resolutions.filter((it) => !verdictOn(it)), ...decided].sort(byPlace),
    statements: analysis.statements.filter((it) => (verdictOn(it) ?? "stated") === "stated"),
    mentions: analysis.mentions,
  };
}

function resolutionOf(
  { predicate, verdict, answers: [answer] }: Decision,
  analysis: Analysis,
  source: string,
): Resolution | undefined {
  if (verdict !== "omitted" || !answer) return undefined;
  const found = decisionAt(analysis.resolutions, predicate);
  const known = found ?? decisionAt(analysis.statements, predicate);
  const quoted = known?.quoted ?? isQuoted(source, predicate.start);
  const { clause = predicate, sentence = predicate, role = "main" } = known ?? {};
  const readings = (found ? [found, ...found.alternatives] : []).map(({ subject }) => subject);
  const chosen = subjectOf(answer, (place) => nounAt(place, readings, analysis), source, quoted);
  // To confirm 話し手=健太 must not lose the name.
  const subject = readings.find(({ kind }) => kind !== "text" && kind === chosen.kind) ?? chosen;
  const reading = { subject, confidence: 1, alternatives: [], decided: true } as const;
  return {
    predicate,
    clause,
    sentence,
    role,
    quoted,
    ...(known?.inTranscript && { inTranscript: true }),
    ...reading,
  };
}

/** What the analysis has labelled and named at a place. A reading can lie outside the part at hand. */
function nounAt(
  place: Span,
  readings: readonly Subject[],
  { mentions }: Analysis,
): TextSubject | undefined {
  return [...readings, ...startingIn(mentions, place)]
    .filter((subject) => subject.kind === "text")
    .find(({ start, end }) => start === place.start && end === place.end);
}

/** A joint subject stands at its first mention. */
function subjectOf(
  answer: Answer,
  findNoun: (place: Span) => TextSubject | undefined,
  source: string,
  quoted: boolean,
): Subject {
  const members = membersOf(answer);
  const place = members.find((member) => member.kind === "text");
  if (!place) return members.find((member) => member.kind !== "text") ?? { kind: "someone" };
  const noun = members.length === 1 ? findNoun(place) : undefined;
  const label = noun?.label ?? members.map((it) => labelOfReferent(it, source, quoted)).join("と");
  const entity = noun?.entity;
  return { ...place, label, ...(entity !== undefined && { entity }) };
}

/** A long mention keeps its end, which is its head. */
export function labelOfReferent(referent: Referent, source: string, quoted: boolean): string {
  if (referent.kind !== "text") return labelOf(referent, quoted);
  const words = removeRuby(verbatim(source.slice(referent.start, referent.end))).text;
  return keepEnd(words.replace(/\s*\n\s*/g, ""), MAX_LABEL_LENGTH);
}

function byPlace(a: Pick<Decision, "predicate">, b: Pick<Decision, "predicate">): number {
  return a.predicate.start - b.predicate.start;
}

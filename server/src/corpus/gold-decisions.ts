import { type Answer, type Decision, membersOf, type Verdict } from "../annotations/decision";
import { partitionPoint } from "../support/arrays";
import { splitSentences } from "../text/sentences";
import type { Span } from "../text/span";
import type { GoldDocument, GoldPredicate, Offsets } from "./gold";
import { importedDecision, type LabelledText, separate } from "./labelled-text";

/** Unless the labels are `complete`, nothing is claimed of the predicates that they leave out. */
export function goldFromDecisions(labelled: LabelledText, complete: boolean): GoldDocument {
  const { id, text, decisions } = labelled;
  const sentences = splitSentences(text).map(toOffsets);
  const isSubjectless = ({ verdict }: Decision): boolean => verdict === "subjectless";
  const subjectless = decisions.filter(isSubjectless).map(({ predicate }) => toOffsets(predicate));
  return {
    id,
    text,
    sentences,
    predicates: decisions.filter((d) => !isSubjectless(d)).map((d) => toPredicate(d, sentences)),
    ...(complete ? {} : { partial: true }),
    ...(subjectless.length > 0 ? { subjectless } : {}),
  };
}

export function decisionsFromGold(gold: GoldDocument): LabelledText {
  const subjectless = (gold.subjectless ?? []).map(([start, end]) =>
    importedDecision({ predicate: { start, end }, verdict: "subjectless", answers: [] }),
  );
  const decisions = gold.predicates.map((predicate) => toDecision(predicate, gold.sentences));
  return { id: gold.id, text: gold.text, decisions: separate([...decisions, ...subjectless]) };
}

export function verdictOf(kind: GoldPredicate["kind"]): Verdict {
  if (kind === "unscored") return "unsure";
  return kind === "stated" ? "stated" : "omitted";
}

/** A hint names one subject, so each member of a joint one is a right answer. */
function toPredicate(decision: Decision, sentences: readonly Offsets[]): GoldPredicate {
  const { predicate, verdict, answers } = decision;
  const members = answers.flatMap(membersOf);
  const mentions = members.filter((member) => member.kind === "text").map(toOffsets);
  const exophors = members.flatMap(({ kind }) => (kind === "text" ? [] : kind));
  const unlocated = verdict === "stated" ? "stated" : "unscored";
  const [first] = members;
  return {
    ...predicate,
    kind: verdict === "omitted" && first ? whereIs(first, predicate, sentences) : unlocated,
    spans: [...new Map(mentions.map((span) => [String(span), span])).values()].sort(
      (a, b) => a[0] - b[0],
    ),
    exophors: [...new Set(exophors)].sort(),
  };
}

function toDecision(gold: GoldPredicate, sentences: readonly Offsets[]): Decision {
  const predicate = { start: gold.start, end: gold.end };
  const answers = [
    ...gold.spans.map(([start, end]) => ({ kind: "text" as const, start, end })),
    ...gold.exophors.map((kind) => ({ kind })),
  ];
  // The first answer decides the kind, so one that fits it goes first.
  const fits = (answer: Answer): number =>
    Number(whereIs(answer, predicate, sentences) === gold.kind);
  answers.sort((a, b) => fits(b) - fits(a));
  return importedDecision({ predicate, verdict: verdictOf(gold.kind), answers });
}

function whereIs(
  subject: Answer,
  predicate: Span,
  sentences: readonly Offsets[],
): GoldPredicate["kind"] {
  if (subject.kind !== "text") return "exophoric";
  const sentenceOf = ({ start }: Span): number =>
    partitionPoint(sentences, ([, end]) => end <= start);
  return sentenceOf(subject) === sentenceOf(predicate) ? "sentence" : "document";
}

function toOffsets({ start, end }: Span): Offsets {
  return [start, end];
}

import type { Resolution } from "../subjects/resolution";
import { sum } from "../support/arrays";
import { contains } from "../text/span";
import type { GoldDocument, GoldPredicate } from "./gold";
import { judge } from "./judge";

export type Hint = Pick<Resolution, "predicate" | "subject" | "confidence">;

export interface HintedDocument {
  readonly gold: GoldDocument;
  readonly hints: readonly Hint[];
}

export interface CurvePoint {
  readonly precision: number;
  readonly recall: number;
}

export const COLUMNS = ["gold", "hints", "P", "R", "F", "bestF", "R@P.8", "R@P.9", "ECE"] as const;
export type Figures = Readonly<Record<(typeof COLUMNS)[number], number>>;

const OMITTED = ["sentence", "document", "exophoric"] as const;
export const ROWS = [...OMITTED, "all"] as const;

/** `needless` is the share of hints that are right about a subject that is stated. */
export type Scores = Readonly<Record<(typeof ROWS)[number], Figures> & { needless: number }>;

export interface Evaluation {
  readonly scores: Scores;
  /** For the row `all`, as the threshold falls. */
  readonly curve: readonly CurvePoint[];
}

type Kind = GoldPredicate["kind"];

export interface Outcome {
  readonly confidence: number;
  /** Where the subject is if the hint is right, and otherwise where the hint puts it. */
  readonly kind: Kind;
  readonly right: boolean;
}

const CALIBRATION_BINS = 10;

export function evaluate(documents: readonly HintedDocument[]): Evaluation {
  const outcomes = byConfidence(documents.flatMap(outcomesOf));
  const predicates = documents.flatMap(({ gold }) => gold.predicates);
  const select = (...kinds: Kind[]): [Outcome[], number] => [
    outcomes.filter(({ kind }) => kinds.includes(kind)),
    predicates.filter(({ kind }) => kinds.includes(kind)).length,
  ];
  const scores = {
    sentence: figuresOf(...select("sentence")),
    document: figuresOf(...select("document")),
    exophoric: figuresOf(...select("exophoric")),
    all: figuresOf(...select(...OMITTED)),
    needless: select("stated")[0].length / Math.max(outcomes.length, 1),
  };
  return { scores, curve: curveOf(...select(...OMITTED)) };
}

export function outcomesOf({ gold: document, hints }: HintedDocument): Outcome[] {
  const answered = new Set<number>();
  return byConfidence(hints).flatMap((hint) => {
    const { verdict, gold } = judge(document, hint.predicate, hint.subject);
    if (verdict === "unscored") return [];
    const right = gold !== undefined && verdict !== "wrong" && !answered.has(gold.start);
    if (gold) answered.add(gold.start);
    const kind = right ? gold.kind : claimedKind(hint, document);
    return { confidence: hint.confidence, kind, right };
  });
}

function claimedKind({ predicate, subject }: Hint, { sentences }: GoldDocument): Kind {
  if (subject.kind !== "text") return "exophoric";
  const together = sentences.some(([start, end]) =>
    [predicate.start, subject.start].every((offset) => contains({ start, end }, offset)),
  );
  return together ? "sentence" : "document";
}

/** `outcomes` are in order of falling confidence. */
export function curveOf(outcomes: readonly Omit<Outcome, "kind">[], total: number): CurvePoint[] {
  let hits = 0;
  return outcomes.flatMap(({ confidence, right }, index) => {
    hits += Number(right);
    // A threshold cannot split a tie.
    if (outcomes[index + 1]?.confidence === confidence) return [];
    return { precision: hits / (index + 1), recall: hits / Math.max(total, 1) };
  });
}

function figuresOf(outcomes: readonly Outcome[], total: number): Figures {
  const curve = curveOf(outcomes, total);
  const last = curve.at(-1) ?? { precision: 0, recall: 0 };
  const best = (value: (point: CurvePoint) => number): number =>
    curve.reduce((most, point) => Math.max(most, value(point)), 0);
  const recallAt = (floor: number): number =>
    best(({ precision, recall }) => (precision >= floor ? recall : 0));
  return {
    gold: total,
    hints: outcomes.length,
    P: last.precision,
    R: last.recall,
    F: fScore(last),
    bestF: best(fScore),
    "R@P.8": recallAt(0.8),
    "R@P.9": recallAt(0.9),
    ECE: calibrationError(outcomes),
  };
}

export function fScore({ precision, recall }: CurvePoint): number {
  return precision + recall > 0 ? (2 * precision * recall) / (precision + recall) : 0;
}

function calibrationError(outcomes: readonly Outcome[]): number {
  const gaps = new Map<number, number>();
  for (const { confidence, right } of outcomes) {
    const bin = Math.min(Math.floor(confidence * CALIBRATION_BINS), CALIBRATION_BINS - 1);
    gaps.set(bin, (gaps.get(bin) ?? 0) + (confidence - Number(right)));
  }
  return sum([...gaps.values()].map(Math.abs)) / Math.max(outcomes.length, 1);
}

function byConfidence<T extends { readonly confidence: number }>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => b.confidence - a.confidence);
}

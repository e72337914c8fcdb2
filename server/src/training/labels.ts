import type { GoldDocument, GoldPredicate, Offsets } from "../corpus/gold";
import { isSubjectless } from "../corpus/judge";
import type { KnpDocument } from "../corpus/knp";
import type { Candidate } from "../subjects/candidates";
import type { Discourse } from "../subjects/discourse";
import { wordsOf } from "../subjects/roles";
import { type IntTensor, matrix, vector } from "../subjects/tensors";
import type { Question } from "../subjects/window-inputs";
import { at, maxBy } from "../support/arrays";
import { contains, overlap, type Span } from "../text/span";

/** What a window should be answered with. */
export interface Labels {
  /** [question] A `STATUS`. */
  readonly statuses: IntTensor;
  /** [pair] 1 where the candidate is a right answer. */
  readonly answers: IntTensor;
  /** [link, 3] A `SIDE_TASK`, a phrase, and one right target of it. */
  readonly sideLinks: IntTensor;
}

export const STATUS = { unlabelled: 0, stated: 1, omitted: 2, noSubject: 3, either: 4 } as const;
const SIDE_TASK = { head: 0, direct: 1, indirect: 2 } as const;

/** Where a span of a phrase's sentence lies in the gold text. */
export type Locator = (phrase: number, span: Span) => Span;

/** Aligns gold labels with our own phrases by offsets, much as the scorer aligns hints. */
export function alignLabels(
  discourse: Discourse,
  questions: readonly Question[],
  locate: Locator,
  gold: GoldDocument,
  treebank?: KnpDocument,
): Labels {
  const words = discourse.map(({ phrase }, index) => locate(index, wordsOf(phrase)));
  const nounEnds = discourse.map(({ mention }, index) => mention && locate(index, mention).end);
  const isAmong = (spans: readonly Offsets[], phrase: number): boolean =>
    spans.some(([start, end]) => contains({ start, end }, (nounEnds[phrase] ?? 0) - 1));
  const isAnswer = ({ spans, exophors }: GoldPredicate, candidate: Candidate): boolean =>
    typeof candidate === "number" ? isAmong(spans, candidate) : exophors.includes(candidate);

  const matches = matchPredicates(questions, words, gold.predicates);
  const answers = questions.flatMap(({ candidates }, index) => {
    const match = matches[index];
    return candidates.map((candidate) => Number(match !== undefined && isAnswer(match, candidate)));
  });
  const objectLinks = questions.flatMap(({ predicate, candidates }, index) =>
    (["direct", "indirect"] as const).flatMap((role) => {
      const spans = matches[index]?.objects?.[role] ?? [];
      return candidates
        .filter((candidate) => typeof candidate === "number")
        .flatMap((phrase) => (isAmong(spans, phrase) ? [SIDE_TASK[role], predicate, phrase] : []));
    }),
  );
  return {
    statuses: vector(
      questions.map(({ predicate }, index) => statusOf(gold, matches[index], at(words, predicate))),
    ),
    answers: vector(answers),
    sideLinks: matrix([...objectLinks, ...(treebank ? headLinks(words, treebank) : [])], 3),
  };
}

/** Each question's gold predicate. One that spreads over two phrases goes to one of them. */
function matchPredicates(
  questions: readonly Question[],
  words: readonly Span[],
  predicates: readonly GoldPredicate[],
): (GoldPredicate | undefined)[] {
  const spans = questions.map(({ predicate }) => at(words, predicate));
  return spans.map((span) => {
    const touched = predicates.filter((predicate) => overlap(predicate, span) > 0);
    const scored = touched.filter(({ kind }) => kind !== "unscored");
    // An event noun inside a compound says nothing of the phrase's own subject.
    const closing = touched.filter(({ end }) => end >= span.end);
    const match = maxBy(scored.length > 0 ? scored : closing, (p) => overlap(p, span));
    return match && maxBy(spans, (other) => overlap(match, other)) === span ? match : undefined;
  });
}

function statusOf(gold: GoldDocument, match: GoldPredicate | undefined, words: Span): number {
  if (!match) return isSubjectless(gold, words) ? STATUS.noSubject : STATUS.unlabelled;
  if (match.kind === "stated") return STATUS.stated;
  if (match.kind !== "unscored") return STATUS.omitted;
  return match.spans.length + match.exophors.length > 0 ? STATUS.either : STATUS.unlabelled;
}

function headLinks(words: readonly Span[], { trees }: KnpDocument): number[] {
  const lastPhraseIn = (span: Span): number =>
    words.findLastIndex(({ end }) => contains(span, end - 1));
  return trees.flatMap(({ bunsetsu }) =>
    bunsetsu.flatMap((own) => {
      const head = bunsetsu[own.head];
      const [from, to] = [lastPhraseIn(own), head ? lastPhraseIn(head) : -1];
      return from >= 0 && to > from ? [SIDE_TASK.head, from, to] : [];
    }),
  );
}

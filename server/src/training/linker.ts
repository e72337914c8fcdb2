import type { GoldDocument } from "../corpus/gold";
import { entityFinder } from "../corpus/gold-entities";
import { softmax } from "../subjects/entities";
import {
  encodeLinker,
  LINKER_SIZE,
  type LinkQuestion,
  linkQuestions,
} from "../subjects/linker/linker";
import { type Survey, surveyOf } from "../subjects/linker/survey";
import { predicateSpan } from "../subjects/predication";
import { KINDS, type Party, type Referent } from "../subjects/referents";
import { at, maxBy, range, sum } from "../support/arrays";
import { score } from "../syntax/features";
import { contains, overlap } from "../text/span";
import { type LabelledWindow, nameEnd } from "./labelled-windows";
import { type Choice, type Settings, trainRanker } from "./ranker";

/** A question, and which of its options are right. */
export interface LinkExample {
  readonly kind: Referent["kind"];
  readonly options: readonly Int32Array[];
  readonly answers: readonly number[];
}

const SCALES = range(0, 80).map((step) => 0.002 * 1.05 ** step);
const EPOCHS = 2;
const SETTINGS: Settings = { size: LINKER_SIZE, learningRate: 0.1 };

/** The bytes of `linker.bin`. The dev examples set how sure of itself it is. */
export function trainLinker(train: readonly LinkExample[], dev: readonly LinkExample[]): Buffer {
  const epochs = range(0, EPOCHS).map(() => train);
  const table = trainRanker(epochs, choicesOf, SETTINGS);
  const scales = KINDS.map((kind) =>
    fitScale(
      table,
      dev.filter((example) => example.kind === kind),
    ),
  );
  return encodeLinker({ table, scales });
}

function fitScale(table: Int8Array, examples: readonly LinkExample[]): number {
  const scored = examples.map(({ options, answers }) => ({
    sums: options.map((features) => score(table, Array.from(features))),
    answers,
  }));
  const likelihood = (scale: number): number =>
    sum(
      scored.map(({ sums, answers }) => {
        const chances = softmax(sums.map((value) => value * scale));
        return Math.log(sum(answers.map((answer) => at(chances, answer))));
      }),
    );
  return maxBy(SCALES, likelihood) ?? 1;
}

/** The first right option is set against the wrong ones alone. */
function choicesOf({ options, answers }: LinkExample): Choice[] {
  const [answer = 0, ...others] = answers;
  return [
    { options: options.filter((_, i) => !others.includes(i)).map((o) => Array.from(o)), answer },
  ];
}

/** The questions about a window's focus that its labels answer. */
export function linkExamples(labelled: LabelledWindow): LinkExample[] {
  const { gold, window, toSource } = labelled;
  const survey = surveyOf(window);
  const ends = window.discourse.map((_, index) => nameEnd(labelled, index));
  const entityAt = entityFinder(gold.entities ?? []);
  const entitiesOf = ({ mentions }: Referent): (number | undefined)[] =>
    mentions.map((index) => entityAt(at(ends, index)));

  function testFor({ anaphor }: LinkQuestion): ((antecedent: Referent) => boolean) | undefined {
    if (anaphor.kind === "author" || anaphor.kind === "reader") {
      const spans = partySpans(gold, survey, toSource, anaphor, anaphor.kind);
      const isNamed = (index: number): boolean =>
        spans?.some(([start, end]) => contains({ start, end }, at(ends, index) - 1)) ?? false;
      return spans && (({ mentions }) => mentions.some(isNamed));
    }
    // Other windows have the rest in focus.
    if (!anaphor.mentions.some((index) => contains(window.focus, index))) return undefined;
    const entity = entitiesOf(anaphor).find((it) => it !== undefined);
    // Model-labelled text has only the entities that are some predicate's subject.
    if (anaphor.kind === "pronoun" && entity === undefined) return undefined;
    return (antecedent) => entity !== undefined && entitiesOf(antecedent).includes(entity);
  }

  return linkQuestions(survey).flatMap((question) => {
    const isRight = testFor(question);
    if (!isRight || question.antecedents.length === 0) return [];
    const answers = question.antecedents.flatMap((other, i) => (isRight(other) ? i + 1 : []));
    const options = question.options.map((features) => Int32Array.from(features));
    return { kind: question.anaphor.kind, options, answers: answers.length > 0 ? answers : [0] };
  });
}

/** The names of a party, from the predicates whose subject it is. Nothing if there are none. */
function partySpans(
  gold: GoldDocument,
  { discourse, parties, beliefs }: Survey,
  toSource: LabelledWindow["toSource"],
  referent: Referent,
  party: Party,
): GoldDocument["sentences"] | undefined {
  const spoken = beliefs
    .filter(({ predicate }) => at(parties, at(discourse, predicate).turn)[party] === referent)
    .map(({ predicate }) => toSource(predicateSpan(discourse, predicate)));
  const own = gold.predicates.filter(
    (predicate) =>
      predicate.exophors.join() === party && spoken.some((span) => overlap(span, predicate) > 0),
  );
  return own.length > 0 ? own.flatMap(({ spans }) => spans) : undefined;
}

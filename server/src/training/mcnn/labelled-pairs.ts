import type { GoldDocument } from "../../corpus/gold";
import { type SentenceQuestion, withinSentence } from "../../papers/mcnn/pairs";
import { buildDiscourse, type Discourse } from "../../subjects/discourse";
import { questionsAbout } from "../../subjects/window-inputs";
import { at, range } from "../../support/arrays";
import type { Parser } from "../../syntax/types";
import { readProse } from "../../text/formats";
import { splitSentences } from "../../text/sentences";
import { shift } from "../../text/span";
import { alignLabels, type Locator } from "../labels";
import { withinSentences } from "./task";

export interface LabelledPair {
  readonly predicate: number;
  readonly candidate: number;
  /** Unknown where the labels say nothing of the predicate, as of an event noun. */
  readonly isRight: boolean | undefined;
}

export interface PairedDocument {
  /** Narrowed to the paper's task. */
  readonly gold: GoldDocument;
  readonly discourse: Discourse;
  readonly locate: Locator;
  readonly questions: readonly SentenceQuestion[];
  /** Those of each question in turn. */
  readonly pairs: readonly LabelledPair[];
}

const UNLABELLED = 0;

/** Every pair of a predicate and a candidate in one sentence, as our own parse finds them. */
export async function pairUp(
  parse: Parser,
  documents: readonly GoldDocument[],
): Promise<PairedDocument[]> {
  const paired: PairedDocument[] = [];
  for (const document of documents) paired.push(await pairUpOne(parse, document));
  return paired;
}

async function pairUpOne(parse: Parser, document: GoldDocument): Promise<PairedDocument> {
  const gold = withinSentences(document);
  const prose = await readProse(gold.text, "plain");
  const sentences = splitSentences(prose.text).map((s) => ({ ...s, phrases: parse(s.text) }));
  const discourse = buildDiscourse(sentences);
  const locate: Locator = (phrase, span) =>
    prose.toSource(shift(span, at(sentences, at(discourse, phrase).sentence).start));

  const questions = questionsAbout(discourse, range(0, discourse.length)).map((question) =>
    withinSentence(discourse, question),
  );
  const { statuses, answers } = alignLabels(discourse, questions, locate, gold);
  const pairs = questions
    .flatMap(({ predicate, candidates }, question) =>
      candidates.map((candidate) => ({ predicate, candidate, question })),
    )
    .map(({ question, ...pair }, index) => ({
      ...pair,
      isRight: statuses.data[question] === UNLABELLED ? undefined : answers.data[index] === 1,
    }));
  return { gold, discourse, locate, questions, pairs };
}

import type { GoldDocument } from "../../corpus/gold";
import { type SentenceQuestion, withinSentence } from "../../papers/mcnn/pairs";
import { questionsAbout } from "../../subjects/window-inputs";
import { range } from "../../support/arrays";
import type { Parser } from "../../syntax/types";
import { alignLabels, STATUS } from "../labels";
import { type ParsedText, parseText } from "../parsed-text";
import { withinSentences } from "./task";

export interface LabelledPair {
  readonly predicate: number;
  readonly candidate: number;
  /** Unknown where the labels say nothing of the predicate, as of an event noun. */
  readonly isRight: boolean | undefined;
}

export interface PairedDocument extends ParsedText {
  /** Narrowed to the paper's task. */
  readonly gold: GoldDocument;
  readonly questions: readonly SentenceQuestion[];
  /** Those of each question in turn. */
  readonly pairs: readonly LabelledPair[];
}

/** Every pair of a predicate and a candidate in one sentence, as our own parse finds them. */
export function pairUp(
  parse: Parser,
  documents: readonly GoldDocument[],
): Promise<PairedDocument[]> {
  return Promise.all(documents.map((document) => pairUpOne(parse, document)));
}

async function pairUpOne(parse: Parser, document: GoldDocument): Promise<PairedDocument> {
  const gold = withinSentences(document);
  const { discourse, locate } = await parseText(parse, gold.text);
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
      isRight:
        statuses.data[question] === STATUS.unlabelled ? undefined : answers.data[index] === 1,
    }));
  return { gold, discourse, locate, questions, pairs };
}

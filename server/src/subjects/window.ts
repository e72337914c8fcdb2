import { partitionPoint, range, sum } from "../support/arrays";
import type { Span } from "../text/span";
import type { Scene } from "./decoder";
import { buildDiscourse, type ParsedSentence } from "./discourse";
import type { Model } from "./model";
import type { Assessment } from "./scorer";
import { questionsAbout } from "./window-inputs";

export interface UnparsedSentence extends Omit<ParsedSentence, "phrases"> {
  /** The names in it that must each be one word. */
  readonly names?: readonly string[];
}

/** Sentences that were encoded together. */
export interface ReadPassage {
  readonly sentences: readonly ParsedSentence[];
  /** Only the scorer that made it can use it. */
  readonly encoding: unknown;
}

/** Predicates with their context. The spans count the passages' sentences. */
export interface Window {
  readonly passages: readonly ReadPassage[];
  /** The sentences that the network sees. */
  readonly context: Span;
  /** Those of them whose predicates it resolves. */
  readonly focus: Span;
}

export interface ScoredWindow extends Scene, Assessment {
  /** The context's sentences. Offsets into a window count these, laid end to end. */
  readonly sentences: readonly ParsedSentence[];
  /** The phrases of the sentences in focus. */
  readonly focus: Span;
}

export function parseSentence(
  { parse }: Model,
  { text, startsQuoted, parties, names }: UnparsedSentence,
): ParsedSentence {
  return { text, startsQuoted, parties, phrases: parse(text, names) };
}

export async function scoreWindow({ scorer, link }: Model, window: Window): Promise<ScoredWindow> {
  const { passages, context } = window;
  const all = passages.flatMap(({ sentences }) => sentences);
  const sentences = all.slice(context.start, context.end);
  const discourse = buildDiscourse(sentences);
  const firstPhraseOf = (sentence: number): number =>
    partitionPoint(discourse, (phrase) => phrase.sentence < sentence - context.start);
  const focus = { start: firstPhraseOf(window.focus.start), end: firstPhraseOf(window.focus.end) };
  const questions = questionsAbout(discourse, range(focus.start, focus.end));

  const skipped = sum(all.slice(0, context.start).map(({ phrases }) => phrases.length));
  const phrases = { start: skipped, end: skipped + discourse.length };
  const encodings = passages.map(({ encoding }) => encoding);
  const assessment =
    questions.length > 0
      ? await scorer.assess({ discourse, questions, encodings, phrases })
      : { beliefs: [] };
  const chains = link({ discourse, focus, beliefs: assessment.beliefs });
  return { sentences, discourse, focus, chains, ...assessment };
}

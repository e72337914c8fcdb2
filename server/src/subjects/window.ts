import { at, partitionPoint, range, sum } from "../support/arrays";
import { shift, type Span } from "../text/span";
import { decode, type Scene } from "./decoder";
import { buildDiscourse, type Discourse, type ParsedSentence } from "./discourse";
import { type Belief, beliefsFrom } from "./entities";
import { createExplainer } from "./evidence";
import type { Model } from "./model";
import type { Features, Scores } from "./network";
import { passageInputs } from "./passage-inputs";
import type { Reading, Resolution } from "./resolution";
import { wordsOf } from "./roles";
import { findSpeakers } from "./speakers";
import { subjectOf } from "./subject-label";
import { joinRows } from "./tensors";
import { questionsAbout, windowInputs } from "./window-inputs";

/** Sentences that were encoded together. */
export interface ReadPassage {
  readonly sentences: readonly ParsedSentence[];
  readonly features: Features;
}

/** Predicates with their context. The spans count the passages' sentences. */
export interface Window {
  readonly passages: readonly ReadPassage[];
  /** The sentences that the network sees. */
  readonly context: Span;
  /** Those of them whose predicates it resolves. */
  readonly focus: Span;
}

export interface ScoredWindow extends Scene {
  /** The context's sentences. Offsets into a window count these, laid end to end. */
  readonly sentences: readonly ParsedSentence[];
  readonly features: Features;
  readonly scores: Scores;
  readonly beliefs: readonly Belief[];
}

export async function readPassage(
  { parse, lexicon, network }: Model,
  passage: readonly Omit<ParsedSentence, "phrases">[],
): Promise<ReadPassage> {
  const sentences = passage.map(({ text, startsQuoted }) => ({
    text,
    startsQuoted,
    phrases: parse(text),
  }));
  return { sentences, features: await network.read(passageInputs(sentences, lexicon)) };
}

/** Nothing when the focus has no predicate. */
export async function scoreWindow(
  { network }: Model,
  { passages, context, focus }: Window,
): Promise<ScoredWindow | undefined> {
  const all = passages.flatMap(({ sentences }) => sentences);
  const sentences = all.slice(context.start, context.end);
  const discourse = buildDiscourse(sentences);
  const firstPhraseOf = (sentence: number): number =>
    partitionPoint(discourse, (phrase) => phrase.sentence < sentence - context.start);
  const questions = questionsAbout(
    discourse,
    range(firstPhraseOf(focus.start), firstPhraseOf(focus.end)),
  );
  if (questions.length === 0) return undefined;

  const skipped = sum(all.slice(0, context.start).map(({ phrases }) => phrases.length));
  const kept = { start: skipped, end: skipped + discourse.length };
  const features = joinFeatures(passages, kept);
  const scores = await network.score(features, windowInputs(discourse, questions));
  const beliefs = beliefsFrom(discourse, questions, scores);
  return {
    sentences,
    discourse,
    features,
    scores,
    beliefs,
    speakers: findSpeakers(discourse, beliefs),
  };
}

function joinFeatures(passages: readonly ReadPassage[], phrases: Span): Features {
  const all = <Name extends keyof Features>(name: Name): Features[Name][] =>
    passages.map(({ features }) => features[name]);
  return {
    vectors: joinRows(all("vectors"), phrases, Float32Array),
    maps: joinRows(all("maps"), phrases, Float32Array),
    peaks: joinRows(all("peaks"), phrases, Int32Array),
  };
}

export function predicateSpan(discourse: Discourse, predicate: number): Span {
  const { phrase, offset } = at(discourse, predicate);
  return shift(wordsOf(phrase), offset - phrase.start);
}

export function resolutionsOf(
  { calibration }: Model,
  window: ScoredWindow,
  withEvidence: boolean,
): Resolution[] {
  const { sentences, discourse, features, scores, beliefs } = window;
  const explain = withEvidence ? createExplainer(discourse, features, scores) : undefined;
  return beliefs.flatMap((belief) => {
    const choices = decode(window, belief, calibration);
    const [best, ...alternatives] = choices.map(({ candidate, confidence }): Reading => ({
      subject: subjectOf(sentences, discourse, candidate),
      confidence,
    }));
    if (!best) return [];
    return {
      predicate: predicateSpan(discourse, belief.predicate),
      ...best,
      quoted: at(discourse, belief.predicate).turn > 0,
      alternatives,
      // The four exophors always contend, so there is a runner-up.
      ...(explain && { evidence: explain(belief, at(choices, 0), at(choices, 1)) }),
    };
  });
}

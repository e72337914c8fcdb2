import type { Chances } from "../../papers/ilp/joint-program";
import type { Discourse } from "../../subjects/discourse";
import { at } from "../../support/arrays";
import { anaphoricityFeatures, antecedentFeatures, subjectFeatures } from "./features";
import type { Kind, Markable, MarkedDocument } from "./markables";
import { type Example, trainClassifier } from "./maximum-entropy";
import { dependentsOf } from "./phrase-facts";

/** Gives the chances that the systems decide one markable by. */
export type Classifiers = (discourse: Discourse, markable: Markable) => Chances;

type ExampleMaker = (discourse: Discourse, markable: Markable) => Example[];

/** Trains one set of classifiers for these kinds of markable together. */
export function trainClassifiers(
  documents: readonly MarkedDocument[],
  kinds: readonly Kind[],
): Classifiers {
  function* examples(make: ExampleMaker): Iterable<Example> {
    for (const { discourse, markables } of documents) {
      for (const markable of markables) {
        if (kinds.includes(markable.kind)) yield* make(discourse, markable);
      }
    }
  }
  const anaphoricity = trainClassifier(examples(anaphoricityExamples));
  const withinSentence = trainClassifier(examples(antecedentExamples(true)));
  const acrossSentences = trainClassifier(examples(antecedentExamples(false)));
  const subject = trainClassifier(examples(subjectExamples));

  return (discourse, markable) => {
    const antecedents = markable.candidates.map((candidate) => {
      const isNear = shareSentence(discourse, markable, candidate);
      const features = antecedentFeatures(discourse, markable, candidate);
      return (isNear ? withinSentence : acrossSentences)(features);
    });
    const arcs = nounsLinkedTo(discourse, markable).map((noun) =>
      subject(subjectFeatures(discourse, markable.phrase, noun)),
    );
    return {
      antecedents,
      anaphoric: anaphoricity(anaphoricityFeatures(discourse, markable)),
      ...(arcs.length > 0 && { subject: Math.max(...arcs) }),
    };
  };
}

function anaphoricityExamples(discourse: Discourse, markable: Markable): Example[] {
  return [{ features: anaphoricityFeatures(discourse, markable), positive: markable.isAnaphoric }];
}

/** Only anaphors give these: with the pairs of every markable, hardly a link is likely enough. */
function antecedentExamples(isWithinSentence: boolean): ExampleMaker {
  return (discourse, markable) =>
    (markable.antecedents.length > 0 ? markable.candidates : [])
      .filter((candidate) => shareSentence(discourse, markable, candidate) === isWithinSentence)
      .map((candidate) => ({
        features: antecedentFeatures(discourse, markable, candidate),
        positive: markable.antecedents.includes(candidate),
      }));
}

function subjectExamples(discourse: Discourse, markable: Markable): Example[] {
  return nounsLinkedTo(discourse, markable).map((noun) => ({
    features: subjectFeatures(discourse, markable.phrase, noun),
    positive: markable.statedSubjects.includes(noun),
  }));
}

/** Where a predicate's subject may be stated: under it, or as the noun that it modifies. */
function nounsLinkedTo(discourse: Discourse, { kind, phrase }: Markable): number[] {
  if (kind !== "zero") return [];
  const linked = [...dependentsOf(discourse, phrase), at(discourse, phrase).head];
  return linked.filter((index) => discourse[index]?.mention);
}

function shareSentence(discourse: Discourse, a: Markable, b: Markable): boolean {
  return at(discourse, a.phrase).sentence === at(discourse, b.phrase).sentence;
}

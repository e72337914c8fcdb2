import type { Analyzer } from "../../analysis/analyzer";
import type { GoldDocument } from "../../corpus/gold";
import { type Hint, outcomesOf } from "../../corpus/scores";
import { type Direction, directionOf } from "../../papers/mcnn/pairs";
import { createRankedDecoder } from "../../papers/mcnn/ranked-decoder";
import { beliefsOfPairs } from "../../papers/mcnn/scorer";
import { NO_CHAINS } from "../../subjects/chains";
import { sigmoid } from "../../subjects/entities";
import { wordsOf } from "../../subjects/roles";
import { at } from "../../support/arrays";
import type { PairedDocument } from "./labelled-pairs";
import type { Trial } from "./metrics";
import { shareSentence } from "./task";

export interface ScoredDocument extends PairedDocument {
  /** One for each pair. */
  readonly logits: Float32Array;
}

/** Table 2: one answer for each predicate. An anaphor that our parse misses counts as missed. */
export function anaphorTrial(document: ScoredDocument): Trial {
  const { gold, discourse, locate, questions, logits } = document;
  const beliefs = beliefsOfPairs(questions, logits);
  const choices = createRankedDecoder(0)({ discourse, chains: NO_CHAINS }, beliefs);
  const hints = beliefs.flatMap(({ predicate }, index): Hint[] => {
    const [best] = at(choices, index);
    if (typeof best?.candidate !== "number") return [];
    const { mention, phrase } = at(discourse, best.candidate);
    const hint: Hint = {
      predicate: locate(predicate, wordsOf(at(discourse, predicate).phrase)),
      subject: { kind: "text", label: "", ...locate(best.candidate, mention ?? phrase) },
      confidence: best.confidence,
    };
    return [hint];
  });
  return trialOf(gold, hints);
}

/** Table 3: every labelled pair of one direction is an answer. */
export function pairTrial({ pairs, logits }: ScoredDocument, direction: Direction): Trial {
  const answers = pairs.flatMap(({ predicate, candidate, isRight }, index) =>
    isRight !== undefined && directionOf(predicate, candidate) === direction
      ? { confidence: sigmoid(at(logits, index)), right: isRight }
      : [],
  );
  return { answers, total: answers.filter(({ right }) => right).length };
}

/** Any model at the paper's task: of each predicate's readings, the first in its own sentence. */
export async function modelTrial(analyzer: Analyzer, gold: GoldDocument): Promise<Trial> {
  const { resolutions } = await analyzer.analyze(gold.text, "plain");
  const hints = resolutions.flatMap(({ predicate, alternatives, ...best }) => {
    const reading = [best, ...alternatives].find(
      ({ subject }) =>
        subject.kind === "text" && shareSentence(gold, predicate.start, subject.start),
    );
    return reading ? { ...reading, predicate } : [];
  });
  return trialOf(gold, hints);
}

function trialOf(gold: GoldDocument, hints: readonly Hint[]): Trial {
  const total = gold.predicates.filter(({ kind }) => kind === "sentence").length;
  return { answers: outcomesOf({ gold, hints }), total };
}

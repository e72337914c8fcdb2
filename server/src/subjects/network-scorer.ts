import type { Span } from "../text/span";
import { beliefsFrom } from "./entities";
import { createExplainer } from "./evidence";
import type { Lexicon } from "./lexicon";
import type { Features, Network } from "./network";
import { passageInputs } from "./passage-inputs";
import type { Scorer } from "./scorer";
import { shortlist } from "./shortlist";
import { joinRows, rowOf } from "./tensors";
import { columnInputs, contextInputs } from "./window-inputs";

/** The product's own network, as a scorer. */
export function createNetworkScorer(network: Network, lexicon: Lexicon): Scorer<Features> {
  return {
    encode: (sentences) => network.read(passageInputs(sentences, lexicon)),
    async assess({ discourse, questions: asked, encodings, phrases }) {
      const features = joinFeatures(encodings, phrases);
      const context = await network.survey(features, contextInputs(discourse, asked));
      const questions = asked.map((question, row) =>
        shortlist(question, rowOf(context.guesses, row)),
      );
      const inputs = columnInputs(discourse, questions);
      const scores = await network.score({ ...features, ...context }, inputs);
      return {
        beliefs: beliefsFrom(discourse, questions, scores),
        explain: createExplainer(discourse, features, scores),
      };
    },
  };
}

function joinFeatures(passages: readonly Features[], phrases: Span): Features {
  const all = <Name extends keyof Features>(name: Name): Features[Name][] =>
    passages.map((features) => features[name]);
  return {
    vectors: joinRows(all("vectors"), phrases, Float32Array),
    maps: joinRows(all("maps"), phrases, Float32Array),
    peaks: joinRows(all("peaks"), phrases, Int32Array),
  };
}

import { COLUMNS, createColumnReader } from "../../subjects/columns";
import { type Belief, sigmoid } from "../../subjects/entities";
import type { Lexicon } from "../../subjects/lexicon";
import type { ModelFolder } from "../../subjects/model-folder";
import type { Evidence } from "../../subjects/resolution";
import type { Scorer } from "../../subjects/scorer";
import { at } from "../../support/arrays";
import { loadPairNetwork, type PairScore } from "./network";
import { directionOf, DIRECTIONS, type SentenceQuestion, withinSentence, wordsIn } from "./pairs";

/** Steps 1 and 2 of Iida et al. (2016). */
export async function loadPaperScorer(folder: ModelFolder, lexicon: Lexicon): Promise<Scorer> {
  const networks = {
    anaphoric: await loadPairNetwork(folder, "anaphoric", lexicon),
    cataphoric: await loadPairNetwork(folder, "cataphoric", lexicon),
  };
  return {
    // Each column convolves its own words, so a passage has nothing to share.
    encode: () => Promise.resolve(undefined),
    async assess({ discourse, questions }) {
      const asked = questions.map((question) => withinSentence(discourse, question));
      const columnsOf = createColumnReader(discourse);
      const scores: PairScore[] = [];
      for (const { predicate, candidates } of asked) {
        // Candidates are in surface order, so the scores are in theirs.
        for (const direction of DIRECTIONS) {
          const pairs = candidates
            .filter((candidate) => directionOf(predicate, candidate) === direction)
            .map((candidate) => columnsOf(predicate, candidate).map((c) => wordsIn(discourse, c)));
          scores.push(...(await networks[direction](pairs)));
        }
      }
      const logits = scores.map(({ logit }) => logit);
      return {
        beliefs: beliefsOfPairs(asked, logits),
        explain: (_, chosen, rival) => evidenceOf(at(scores, chosen.pair), at(scores, rival.pair)),
      };
    },
  };
}

/** The paper judges each pair alone: a predicate's candidates neither compete nor pool by name. */
export function beliefsOfPairs(
  questions: readonly SentenceQuestion[],
  logits: ArrayLike<number>,
): Belief[] {
  let pairCount = 0;
  return questions.map(({ predicate, candidates }, question) => {
    const entities = candidates.map((candidate) => {
      const pair = pairCount++;
      const chance = sigmoid(at(logits, pair));
      return { candidate, pair, omitted: chance, stated: 0, naming: chance };
    });
    const omitted = Math.max(0, ...entities.map((entity) => entity.omitted));
    return { predicate, question, omitted, stated: 1 - omitted, entities };
  });
}

function evidenceOf({ logit, bias, columns }: PairScore, rival: PairScore): Evidence {
  return {
    logit,
    bias,
    rivalBias: rival.bias,
    columns: COLUMNS.map(({ id }, index) => {
      const { term, raising, lowering } = at(columns, index);
      const rivalTerm = at(rival.columns, index).term;
      return { id, term, rivalTerm, words: (term - rivalTerm || term) > 0 ? raising : lowering };
    }),
  };
}

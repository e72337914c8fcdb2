import { at } from "../support/arrays";
import type { Discourse } from "./discourse";
import type { Question } from "./window-inputs";

/** Within this many characters of a predicate, or in its sentence, any noun may be its subject. */
const NEAR = 200;
const MARKS_SUBJECT = new Set(["は", "が", "も"]);

/**
 * Leaves out the distant nouns that were neither topics, subjects, headings nor people. They are many of the pairs,
 * and the network all but never chooses one.
 */
export function shortlist(discourse: Discourse, { predicate, candidates }: Question): Question {
  const own = at(discourse, predicate);
  return {
    predicate,
    candidates: candidates.filter((candidate) => {
      if (typeof candidate !== "number") return true;
      const { offset, sentence, mention, phrase } = at(discourse, candidate);
      if (!mention || own.offset - offset <= NEAR || sentence === own.sentence) return true;
      const isMarked = phrase.morphemes.some(({ surface }) => MARKS_SUBJECT.has(surface));
      return isMarked || mention.marker === "" || mention.isPronoun || mention.person !== undefined;
    }),
  };
}

import { splitPassages } from "../analysis/passages";
import type { GoldDocument } from "../corpus/gold";
import type { KnpDocument } from "../corpus/knp";
import { buildDiscourse } from "../subjects/discourse";
import type { Lexicon } from "../subjects/lexicon";
import { type PassageInputs, passageInputs } from "../subjects/passage-inputs";
import { questionsAbout, type WindowInputs, windowInputs } from "../subjects/window-inputs";
import { at, range } from "../support/arrays";
import type { Parser } from "../syntax/types";
import { readProse } from "../text/formats";
import { splitSentences } from "../text/sentences";
import { shift } from "../text/span";
import { alignLabels, type Labels, type Locator } from "./labels";

/** A short document as one window: the inputs that the product would build, and their labels. */
export interface Example {
  readonly passages: readonly PassageInputs[];
  readonly window: WindowInputs & Labels;
  /** How many omitted subjects the labels hold, whether or not they could be aligned. */
  readonly omitted: number;
}

/** Nothing for a document that has no predicate. */
export async function makeExample(
  parse: Parser,
  lexicon: Lexicon,
  gold: GoldDocument,
  treebank?: KnpDocument,
): Promise<Example | undefined> {
  const prose = await readProse(gold.text, "plain");
  const passages = splitPassages(splitSentences(prose.text)).map((passage) =>
    passage.map((sentence) => ({ ...sentence, phrases: parse(sentence.text) })),
  );
  const sentences = passages.flat();
  const discourse = buildDiscourse(sentences);
  const questions = questionsAbout(discourse, range(0, discourse.length));
  if (questions.length === 0) return undefined;

  const locate: Locator = (phrase, span) =>
    prose.toSource(shift(span, at(sentences, at(discourse, phrase).sentence).start));
  return {
    passages: passages.map((passage) => passageInputs(passage, lexicon)),
    window: {
      ...windowInputs(discourse, questions),
      ...alignLabels(discourse, questions, locate, gold, treebank),
    },
    omitted: gold.predicates.filter(({ kind }) => kind !== "stated" && kind !== "unscored").length,
  };
}

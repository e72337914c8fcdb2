import { splitPassages } from "../analysis/passages";
import type { GoldDocument } from "../corpus/gold";
import type { KnpDocument } from "../corpus/knp";
import { buildDiscourse } from "../subjects/discourse";
import type { Lexicon } from "../subjects/lexicon";
import { type PassageInputs, passageInputs } from "../subjects/passage-inputs";
import {
  type ColumnInputs,
  columnInputs,
  type ContextInputs,
  contextInputs,
  questionsAbout,
} from "../subjects/window-inputs";
import { at, range, sum } from "../support/arrays";
import type { Parser } from "../syntax/types";
import { type Format, readProse } from "../text/formats";
import { contains, shift } from "../text/span";
import { splitWithTurns } from "../text/transcripts";
import { alignLabels, type Labels, type Locator } from "./labels";

/** Plain text, unless it says otherwise. */
export type TrainingDocument = GoldDocument & { readonly format?: Format };

/** One window: the inputs that the product would build for it, and their labels. */
export interface Example {
  readonly passages: readonly PassageInputs[];
  readonly window: ContextInputs & ColumnInputs & Labels;
  /** How many omitted subjects the labels hold, whether or not they could be aligned. */
  readonly omitted: number;
}

/** Enough for any document of 1,200 characters to be one window, which is encoded only once. */
const PASSAGES_PER_WINDOW = 9;
const CONTEXT_PASSAGES = 3;

/** A document's windows, but for those with no predicate. */
export async function makeExamples(
  parse: Parser,
  lexicon: Lexicon,
  gold: TrainingDocument,
  treebank?: KnpDocument,
): Promise<Example[]> {
  const { prose, sentences: unparsed } = splitWithTurns(
    await readProse(gold.text, gold.format ?? "plain"),
  );
  const all = splitPassages(unparsed).map((passage) =>
    passage.map((sentence) => ({ ...sentence, phrases: parse(sentence.text) })),
  );
  const examples: Example[] = [];
  for (let first = 0; first < all.length; first += PASSAGES_PER_WINDOW) {
    const context = all.slice(Math.max(0, first - CONTEXT_PASSAGES), first);
    const passages = [...context, ...all.slice(first, first + PASSAGES_PER_WINDOW)];
    const sentences = passages.flat();
    const discourse = buildDiscourse(sentences);
    const focus = range(sum(context.flat().map(({ phrases }) => phrases.length)), discourse.length);
    const questions = questionsAbout(discourse, focus);
    if (questions.length === 0) continue;

    const locate: Locator = (phrase, span) =>
      prose.toSource(shift(span, at(sentences, at(discourse, phrase).sentence).start));
    const phrases = focus.map((index) => locate(index, at(discourse, index).phrase));
    examples.push({
      passages: passages.map((passage) => passageInputs(passage, lexicon)),
      window: {
        ...contextInputs(discourse, questions),
        ...columnInputs(discourse, questions),
        ...alignLabels(discourse, questions, locate, gold, treebank),
      },
      omitted: gold.predicates.filter(
        ({ kind, start }) =>
          kind !== "stated" && kind !== "unscored" && phrases.some((span) => contains(span, start)),
      ).length,
    });
  }
  return examples;
}

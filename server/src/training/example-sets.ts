import type { KnpDocument } from "../corpus/knp";
import { toGold } from "../corpus/knp-gold";
import type { Lexicon } from "../subjects/lexicon";
import { range } from "../support/arrays";
import { createParser } from "../syntax/parser";
import type { Tokenizer } from "../syntax/tokenizer";
import type { Parser } from "../syntax/types";
import { createExampleWriter } from "./example-file";
import { makeExamples, type TrainingDocument } from "./examples";
import { trainParser } from "./parser";

const FOLDS = 3;

/** Writes a set of examples from labelled text, and says how many there are. */
export async function exportGold(
  stem: string,
  documents: readonly TrainingDocument[],
  { parse, lexicon }: { readonly parse: Parser; readonly lexicon: Lexicon },
): Promise<number> {
  const write = createExampleWriter(stem);
  let count = 0;
  for (const document of documents) {
    const examples = await makeExamples(parse, lexicon, document);
    examples.forEach(write);
    count += examples.length;
  }
  return count;
}

/**
 * Writes a set for each of the treebanks that the parser learns from. Each document is parsed by a
 * parser that has not seen it, so that its parse is as noisy as a user's.
 */
export async function exportTreebanks(
  byStem: ReadonlyMap<string, readonly KnpDocument[]>,
  tokenizer: Tokenizer,
  lexicon: Lexicon,
): Promise<void> {
  const entries = [...byStem].flatMap(([stem, documents]) => {
    const write = createExampleWriter(stem);
    return documents.map((document) => ({ document, write }));
  });
  for (const fold of range(0, FOLDS)) {
    const others = entries.filter((_, i) => i % FOLDS !== fold).map(({ document }) => document);
    const parse = createParser(tokenizer, trainParser(tokenizer, others));
    for (const { document, write } of entries.filter((_, i) => i % FOLDS === fold)) {
      (await makeExamples(parse, lexicon, toGold(document), document)).forEach(write);
    }
  }
}

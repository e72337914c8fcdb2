import { parseLexicon } from "../../subjects/lexicon";
import type { PairedDocument } from "./labelled-pairs";

/**
 * The text of a `lexicon.json` with the product's words, and a row for each other word that
 * occurs twice in training (section 4.2). chiVe spells ある as 有る, so common words are among them.
 */
export function extendLexicon(json: string, training: readonly PairedDocument[]): string {
  const lexicon = parseLexicon(json);
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const { phrase } of training.flatMap(({ discourse }) => discourse)) {
    for (const { lemma } of phrase.morphemes) {
      if (lexicon.wordRow(lemma) > 0 || /\s/.test(lemma)) continue;
      const word = lemma.toLowerCase();
      (seen.has(word) ? repeated : seen).add(word);
    }
  }
  const { words } = JSON.parse(json) as { words: string[] };
  return JSON.stringify({ pieces: [], words: [...words, ...repeated] });
}

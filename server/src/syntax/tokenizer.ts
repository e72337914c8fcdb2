import kuromoji from "kuromoji";
import type { Morpheme } from "./types";

/** Sentence text in; its morphemes out, without white space. */
export type Tokenizer = (sentence: string) => Morpheme[];

// kuromoji throws on NUL and lone surrogates, and drops the text after two astral characters.
const UNSAFE_FOR_KUROMOJI = /[\0\ud800-\udfff]/g;

export async function loadTokenizer(dictionaryFolder: string): Promise<Tokenizer> {
  const tokenizer = await new Promise<kuromoji.Tokenizer<kuromoji.IpadicFeatures>>(
    (resolve, reject) => {
      kuromoji.builder({ dicPath: dictionaryFolder }).build((error: Error | null, built) => {
        if (error) reject(error);
        else resolve(built);
      });
    },
  );
  return (sentence) => {
    const morphemes: Morpheme[] = [];
    let end = 0;
    for (const token of tokenizer.tokenize(sentence.replace(UNSAFE_FOR_KUROMOJI, "〓"))) {
      // word_position is not a UTF-16 offset, so sum the lengths.
      const start = end;
      end += token.surface_form.length;
      const surface = sentence.slice(start, end);
      if (surface.trim() === "") continue;
      morphemes.push({
        start,
        end,
        surface,
        lemma: token.basic_form === "*" ? surface : token.basic_form,
        pos: token.pos,
        detail: token.pos_detail_1,
        subdetail: token.pos_detail_2,
        form: token.conjugated_form,
        known: token.word_type === "KNOWN",
      });
    }
    return morphemes;
  };
}

import type { IpadicFeatures } from "kuromoji";
import { WIDTH_OFFSET } from "./characters";
import { loadKuromoji } from "./dictionary";
import type { Morpheme } from "./types";

/** Sentence text in; its morphemes out, without white space. */
export type Tokenizer = (sentence: string) => Morpheme[];

// kuromoji throws on NUL and lone surrogates, and drops the text after two astral characters.
const UNSAFE_FOR_KUROMOJI = /[\0\ud800-\udfff]/g;
const PLACEHOLDER = "〓";

export async function loadTokenizer(dictionaryFolder: string): Promise<Tokenizer> {
  const tokenizer = await loadKuromoji(dictionaryFolder);
  return (sentence) => {
    const morphemes: Morpheme[] = [];
    let end = 0;
    for (const token of tokenizer.tokenize(respell(sentence))) {
      // word_position is not a UTF-16 offset, so sum the lengths.
      let start = end;
      end += token.surface_form.length;
      const splitsPair = (sentence.codePointAt(start - 1) ?? 0) > 0xffff;
      if (splitsPair) start = morphemes.pop()?.start ?? start;
      const surface = sentence.slice(start, end);
      if (surface.trim() !== "") morphemes.push(toMorpheme(token, surface, start));
    }
    return morphemes;
  };
}

/** The same length of text as IPADIC reads it best: narrow letters and wide punctuation. */
function respell(sentence: string): string {
  return sentence
    .replace(UNSAFE_FOR_KUROMOJI, PLACEHOLDER)
    .replace(/[０-９Ａ-Ｚａ-ｚ]/g, (c) => String.fromCharCode(c.charCodeAt(0) - WIDTH_OFFSET))
    .replace(/[!-/:-@[-`{-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + WIDTH_OFFSET));
}

function toMorpheme(token: IpadicFeatures, surface: string, start: number): Morpheme {
  const isHidden = token.surface_form.includes(PLACEHOLDER);
  const known = token.word_type === "KNOWN" && !isHidden;
  let { pos, pos_detail_1: detail, pos_detail_2: subdetail } = token;
  // kuromoji takes unknown punctuation for a verbal noun, and never saw the rare kanji we hid.
  if (!known && !/[\p{L}\p{N}]/u.test(surface)) [pos, detail, subdetail] = ["記号", "一般", "*"];
  else if (isHidden) [pos, detail, subdetail] = ["名詞", "一般", "*"];
  return {
    start,
    end: start + surface.length,
    surface,
    lemma: known ? token.basic_form : surface,
    pos,
    detail,
    subdetail,
    form: token.conjugated_form,
    known,
  };
}

import { at } from "../support/arrays";
import { attach } from "./attacher";
import { chunk } from "./chunker";
import { restoreGlosses, withoutGlosses } from "./glosses";
import { tokenizeWithNames } from "./names";
import type { Tokenizer } from "./tokenizer";
import type { Parser } from "./types";
import { decodeWeights } from "./weights";

/** `weights` holds the bytes of `models/parser.bin`. */
export function createParser(tokenizer: Tokenizer, weights: Uint8Array): Parser {
  const { chunker, attacher } = decodeWeights(weights);
  return (sentence, names = []) => {
    const all = tokenizeWithNames(tokenizer, sentence, names);
    const chunks = chunk(withoutGlosses(all), chunker);
    const heads = attach(chunks, attacher);
    return restoreGlosses(chunks, all).map((morphemes, index) => ({
      start: at(morphemes, 0).start,
      end: at(morphemes, morphemes.length - 1).end,
      morphemes,
      head: at(heads, index),
    }));
  };
}

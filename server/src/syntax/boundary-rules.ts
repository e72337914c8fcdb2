import { at } from "../support/arrays";
import { endsSentence, isCloser, isOpener, isSymbol } from "./punctuation";
import type { Morpheme } from "./types";

const QUOTATIVE = /^(と|って)(いう|か)?$/;
const NOUN_PARTICLE = /^([がをにはのもや]|など|なんて)$/;
const PAUSE = /^[、―—…‥]+$/;
const KATAKANA = /^[ァ-ヺー]+$/;

/**
 * Whether a bunsetsu starts at a morpheme, in the cases that the corpora cannot teach because they
 * hold almost no dialogue or fiction. Any other case is left to the model.
 */
export function ruleOnGap(morphemes: readonly Morpheme[], index: number): boolean | undefined {
  if (index === 0) return true;
  const [before, after] = [at(morphemes, index - 1), at(morphemes, index)];
  if (isOpener(before) || isCloser(after)) return false;
  if (endsSentence(morphemes, index - 1)) return startsSentence(before, after);
  if (isShatteredName(before, after)) return false;
  if (!isIndependent(after)) return undefined;
  // The corpora join a conjunction to the phrase before it, which would hide a topic's は.
  if (after.pos === "接続詞" && before.detail === "係助詞") return true;
  if (PAUSE.test(before.surface) && after.detail !== "数") return true;
  if (isCloser(before) && endsUtterance(morphemes[index - 2])) return true;
  return undefined;
}

function startsSentence(mark: Morpheme, next: Morpheme): boolean {
  if (isSymbol(next)) return isOpener(next);
  if (QUOTATIVE.test(next.surface)) return false;
  // An exclamation or a quotation may serve as a noun, as in 「なぜ？」が口癖だ.
  return mark.surface === "。" || next.pos !== "助詞" || !NOUN_PARTICLE.test(next.surface);
}

function isShatteredName(before: Morpheme, after: Morpheme): boolean {
  return (
    before.end === after.start && KATAKANA.test(before.surface) && KATAKANA.test(after.surface)
  );
}

function isIndependent({ pos, detail, lemma }: Morpheme): boolean {
  if (pos === "助詞" || pos === "助動詞" || pos === "記号") return false;
  return detail !== "接尾" && detail !== "非自立" && lemma !== "する";
}

function endsUtterance(word: Morpheme | undefined): boolean {
  return word !== undefined && (word.form !== "*" || word.pos === "助詞" || word.pos === "感動詞");
}

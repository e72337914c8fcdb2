import { at, partitionPoint } from "../support/arrays";
import { hashText } from "../support/hash";
import type { Morpheme } from "../syntax/types";
import { buildDiscourse, type DiscoursePhrase, type ParsedSentence } from "./discourse";
import type { Lexicon } from "./lexicon";
import { SPECIAL_PIECES } from "./pieces";
import { isWord } from "./roles";
import { type IntTensor, matrix, vector } from "./tensors";
import { VIEWPOINTS } from "./viewpoints";

/** What the encoder and the reader are given for one passage. */
export interface PassageInputs {
  /** [piece] Subword ids. */
  readonly pieces: IntTensor;
  /** [morpheme, 2] The pieces that hold its first and its last character. */
  readonly morphemePieces: IntTensor;
  /** [morpheme] Its row of the word vectors. */
  readonly morphemeWords: IntTensor;
  /** [morpheme, TRAITS] Rows of the trait table. */
  readonly morphemeTraits: IntTensor;
  /** [morpheme] Its phrase. */
  readonly morphemePhrases: IntTensor;
  /** [phrase, 3] Its first content word, its noun or else that word again, and its last word. */
  readonly phraseMorphemes: IntTensor;
}

const MAX_PIECES = 512;
const TRAITS = 6;
const TRAIT_ROWS = 16384;

export function passageInputs(
  sentences: readonly ParsedSentence[],
  lexicon: Lexicon,
): PassageInputs {
  // A space stands for the line break after a heading, which has no other end.
  const texts = sentences.map(({ text }) => (/[。！？」、]$/.test(text) ? text : `${text} `));
  const starts = texts.map((_, index) => texts.slice(0, index).join("").length);
  const pieces = lexicon.splitPieces(texts.join("")).slice(0, MAX_PIECES - 2);
  const pieceAt = (offset: number): number =>
    1 + partitionPoint(pieces, ({ end }) => end <= offset);

  const discourse = buildDiscourse(sentences);
  const morphemes = discourse.flatMap((owner, phrase) =>
    owner.phrase.morphemes.map((morpheme) => ({ morpheme, owner, phrase })),
  );
  const phraseMorphemes = discourse.flatMap((owner, index) => {
    const first = partitionPoint(morphemes, ({ phrase }) => phrase < index);
    return landmarksOf(owner).map((landmark) => first + landmark);
  });
  const morphemePieces = morphemes.flatMap(({ morpheme, owner }) =>
    [morpheme.start, morpheme.end - 1].map((i) => pieceAt(at(starts, owner.sentence) + i)),
  );
  return {
    pieces: vector([SPECIAL_PIECES.start, ...pieces.map(({ id }) => id), SPECIAL_PIECES.end]),
    morphemePieces: matrix(morphemePieces, 2),
    morphemeWords: vector(morphemes.map(({ morpheme }) => lexicon.wordRow(morpheme.lemma))),
    morphemeTraits: matrix(
      morphemes.flatMap(({ morpheme, owner }) => traitsOf(morpheme, owner)),
      TRAITS,
    ),
    morphemePhrases: vector(morphemes.map(({ phrase }) => phrase)),
    phraseMorphemes: matrix(phraseMorphemes, 3),
  };
}

function landmarksOf({ phrase: { morphemes }, mention }: DiscoursePhrase): number[] {
  const first = Math.max(
    0,
    morphemes.findIndex((m) => isWord(m) && m.pos !== "接頭詞"),
  );
  return [first, mention?.head ?? first, Math.max(0, morphemes.findLastIndex(isWord))];
}

/** The first trait names the word itself, and is the one that training drops at times. */
function traitsOf(morpheme: Morpheme, owner: DiscoursePhrase): number[] {
  const { lemma, pos, detail, subdetail, form, known } = morpheme;
  const endsSentence = owner.phrase.head < 0;
  return [
    `lemma ${lemma} ${pos}`,
    `pos ${pos} ${detail}`,
    `kind ${detail} ${subdetail} ${String(known)}`,
    `form ${form}`,
    `viewpoint ${VIEWPOINTS.get(lemma) ?? ""}`,
    `place ${String(owner.turn > 0)} ${String(endsSentence)}`,
  ].map((trait) => hashText(trait) % TRAIT_ROWS);
}

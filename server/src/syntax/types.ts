import type { Span } from "../text/span";

/** An IPADIC word. Offsets are into its sentence. */
export interface Morpheme extends Span {
  readonly surface: string;
  /** The dictionary form, or the surface of an unknown word. */
  readonly lemma: string;
  /** The part of speech, such as 名詞. */
  readonly pos: string;
  /** Its first subdivision, such as 固有名詞, or `*`. */
  readonly detail: string;
  /** Its second subdivision, such as 人名, or `*`. */
  readonly subdetail: string;
  /** The conjugated form, such as 連用形, or `*`. */
  readonly form: string;
  readonly known: boolean;
}

/** A bunsetsu: content words, then their function words and punctuation. */
export interface Phrase extends Span {
  /** Never empty. */
  readonly morphemes: readonly Morpheme[];
  /** The index of the later phrase that this one depends on, or `ROOT`. */
  readonly head: number;
}

export const ROOT = -1;

/** A sentence's phrases in order, covering all but white space. Each of `names` is one word. */
export type Parser = (sentence: string, names?: readonly string[]) => readonly Phrase[];

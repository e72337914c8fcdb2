import { at } from "../support/arrays";
import { ruleOnGap } from "./boundary-rules";
import { narrowCodeAt, Script, scriptOf } from "./characters";
import { hashNarrowed, label, mix, score, type Features, type Weights } from "./features";
import type { Morpheme } from "./types";

/** The morphemes of one bunsetsu. */
export type Chunk = readonly Morpheme[];

/** The gap before a morpheme: whether it is a boundary, or else the evidence to weigh. */
export type Gap = boolean | Features;

export function chunk(morphemes: readonly Morpheme[], weights: Weights): Chunk[] {
  const isBoundary = (gap: Gap): boolean =>
    typeof gap === "boolean" ? gap : score(weights, gap) > 0;
  return splitAt(morphemes, describeGaps(morphemes).map(isBoundary));
}

export function splitAt(morphemes: readonly Morpheme[], boundaries: readonly boolean[]): Chunk[] {
  const chunks: Morpheme[][] = [];
  morphemes.forEach((morpheme, index) => {
    if (boundaries[index]) chunks.push([]);
    chunks.at(-1)?.push(morpheme);
  });
  return chunks;
}

export function describeGaps(morphemes: readonly Morpheme[]): Gap[] {
  const words = morphemes.map(describeWord);
  return morphemes.map((_, index) => ruleOnGap(morphemes, index) ?? gapFeatures(words, index));
}

interface Word {
  readonly text: number;
  readonly pos: number;
  readonly tag: number;
  readonly first: number;
  readonly last: number;
  readonly shape: number;
}

const NO_WORD: Word = { text: 0, pos: 0, tag: 0, first: 0, last: 0, shape: Script.Other };

function describeWord(morpheme: Morpheme, index: number, all: readonly Morpheme[]): Word {
  const { surface, start, known } = morpheme;
  const [first, last] = [narrowCodeAt(surface, 0), narrowCodeAt(surface, surface.length - 1)];
  const pos = mix(hashNarrowed(morpheme.pos), hashNarrowed(morpheme.detail));
  // Manuals put spaces around Latin words, so only other spaces say anything.
  const previous = index > 0 ? all[index - 1] : undefined;
  const isSpaced = previous && previous.end < start && !/[ -~]/.test(previous.surface + surface);
  const scripts = mix(scriptOf(first), scriptOf(last));
  return {
    text: mix(hashNarrowed(surface), pos),
    pos,
    tag: mix(mix(pos, hashNarrowed(morpheme.subdetail)), hashNarrowed(morpheme.form)),
    first,
    last,
    shape: mix(scripts, Math.min(surface.length, 3) * 4 + (known ? 2 : 0) + (isSpaced ? 1 : 0)),
  };
}

/** The gap lies between `b` and `c`, in the window `a b c d e`. */
function gapFeatures(words: readonly Word[], index: number): Features {
  const [a, b] = [words[index - 2] ?? NO_WORD, at(words, index - 1)];
  const [c, d, e] = [at(words, index), words[index + 1] ?? NO_WORD, words[index + 2] ?? NO_WORD];
  const tags = mix(b.tag, c.tag);
  const texts = mix(b.text, c.text);
  // prettier-ignore
  return label(0, [
    0, a.text, b.text, c.text, d.text, a.tag, b.tag, c.tag, d.tag, b.pos, c.pos,
    tags, texts, mix(b.pos, c.pos), mix(b.text, c.tag), mix(b.tag, c.text),
    mix(a.text, b.text), mix(c.text, d.text), mix(a.tag, b.text), mix(c.text, d.tag),
    mix(c.tag, d.text), mix(a.pos, tags), mix(tags, d.pos), mix(tags, d.text),
    mix(a.text, texts), mix(texts, d.text), mix(a.pos, texts), mix(texts, d.pos),
    mix(mix(a.pos, b.text), c.pos), mix(mix(c.text, d.text), e.text), mix(mix(c.pos, d.pos), e.pos),
    mix(b.shape, c.shape), mix(mix(b.shape, c.shape), mix(b.pos, c.pos)),
    mix(mix(a.shape, b.shape), mix(c.shape, d.shape)), mix(b.text, c.shape), mix(b.shape, c.text),
    mix(b.last, c.first), mix(b.last, c.pos), mix(b.pos, c.first), mix(b.pos, c.last),
    mix(scriptOf(b.last), scriptOf(c.first)),
  ]);
}

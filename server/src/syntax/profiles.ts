import { at } from "../support/arrays";
import { narrowCodeAt, scriptOf } from "./characters";
import type { Chunk } from "./chunker";
import { hashNarrowed, label, mix, type Features } from "./features";
import { endsSentence, isCloser, isOpener, isSymbol } from "./punctuation";
import { findScopes, type Scope } from "./scopes";
import type { Morpheme } from "./types";

/** What attachment needs to know of a chunk. The numbers are hashes. */
export interface Profile {
  readonly scope: Scope;
  readonly endsSentence: boolean;
  readonly opens: boolean;
  readonly closes: boolean;
  readonly hasComma: boolean;
  readonly isPredicate: boolean;
  readonly isTopic: boolean;
  /** The last content word: its lemma, its part of speech, and its last character. */
  readonly word: number;
  readonly tag: number;
  readonly suffix: number;
  readonly script: number;
  /** How it links to its head: the last particle, or else the last word's form. */
  readonly link: number;
  /** The link, and any comma. */
  readonly ending: number;
  /** Facts about it as a dependent, the common ones apart from the rare. */
  readonly role: Features;
  readonly roleDetails: Features;
  /** The same, as a head. */
  readonly kind: Features;
  readonly kindDetails: Features;
}

export function profile(chunks: readonly Chunk[]): Profile[] {
  return findScopes(chunks).map((scope, index) => profileChunk(at(chunks, index), scope));
}

function profileChunk(chunk: Chunk, scope: Scope): Profile {
  const words = chunk.every(isSymbol) ? chunk : chunk.filter((morpheme) => !isSymbol(morpheme));
  const contentIndex = Math.max(0, words.findLastIndex(isContent));
  const [first, content, last] = [
    at(words, 0),
    at(words, contentIndex),
    at(words, words.length - 1),
  ];
  const tail = words.slice(contentIndex + 1);
  const final = at(chunk, chunk.length - 1);

  const hasComma = /^[、，,]$/.test(final.surface);
  const isPredicate = words.some(({ form }) => form !== "*");
  const word = hashNarrowed(content.lemma);
  const tag = tagOf(content);
  const suffix = narrowCodeAt(content.lemma, content.lemma.length - 1);
  const link = linkOf(last);
  const ending = mix(link, Number(hasComma));
  const functionWords = tail.reduce((hash, { surface }) => mix(hash, hashNarrowed(surface)), link);
  const category = mix(hashNarrowed(content.pos), Number(isPredicate));
  const mark = isSymbol(final) && !isCloser(final) ? hashNarrowed(final.surface) : 0;
  const lastTwo = mix(ending, tail.length > 1 ? linkOf(at(tail, tail.length - 2)) : category);
  return {
    scope,
    endsSentence: endsSentence(chunk, chunk.length - 1),
    opens: chunk.some(isOpener),
    closes: chunk.some(isCloser),
    hasComma,
    isPredicate,
    isTopic: last.detail === "係助詞",
    word,
    tag,
    suffix,
    script: scriptOf(suffix),
    link,
    ending,
    role: label(1, [ending, mix(lastTwo, mark), mix(category, Number(hasComma))]),
    roleDetails: label(2, [
      link,
      mix(word, link),
      mix(tag, ending),
      mix(functionWords, mark),
      mix(suffix, ending),
      mix(tagOf(first), link),
    ]),
    kind: label(3, [category, mix(ending, category), tag]),
    kindDetails: label(4, [
      word,
      mix(word, link),
      mix(functionWords, Number(hasComma)),
      mix(tag, ending),
      hashNarrowed(first.lemma),
      tagOf(first),
      suffix,
      hashNarrowed((words[contentIndex - 1] ?? content).lemma) ^ Number(isPredicate),
    ]),
  };
}

function isContent({ pos, detail }: Morpheme): boolean {
  if (pos === "動詞" || pos === "形容詞") return detail === "自立";
  return pos !== "助詞" && pos !== "助動詞";
}

function tagOf({ pos, detail, subdetail }: Morpheme): number {
  return mix(mix(hashNarrowed(pos), hashNarrowed(detail)), hashNarrowed(subdetail));
}

function linkOf({ surface, pos, detail, form }: Morpheme): number {
  if (pos === "助詞") return mix(hashNarrowed(surface), hashNarrowed(detail));
  if (pos === "助動詞") return mix(hashNarrowed(surface), hashNarrowed(form));
  return mix(hashNarrowed(pos), hashNarrowed(form === "*" ? detail : form));
}

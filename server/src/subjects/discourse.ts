import { at } from "../support/arrays";
import { type Phrase, ROOT } from "../syntax/types";
import { JAPANESE } from "../text/japanese";
import { CLOSING_QUOTES, OPENING_QUOTES } from "../text/sentences";
import type { Span } from "../text/span";
import type { PartyNames } from "../text/transcripts";
import { isWord, mayBePredicate, type Mention, mentionIn } from "./roles";

export interface ParsedSentence {
  readonly text: string;
  readonly startsQuoted: boolean;
  readonly parties?: PartyNames | undefined;
  readonly phrases: readonly Phrase[];
}

/** A phrase in its place among a run of sentences. Indexes count the run's phrases. */
export interface DiscoursePhrase {
  readonly phrase: Phrase;
  /** The index of its sentence. */
  readonly sentence: number;
  /** The phrases of its sentence. */
  readonly siblings: Span;
  /** Characters before it, with the sentences laid end to end. */
  readonly offset: number;
  readonly head: number;
  /** Counts sentence ends, those inside quotations too. */
  readonly utterance: number;
  /** Which spoken quotation it is in, counting from 1; 0 in narration. */
  readonly turn: number;
  /** How many quotations are open at its first word. */
  readonly depth: number;
  /** Who speaks its turn and to whom, if that is a labelled turn of a transcript. */
  readonly parties: PartyNames | undefined;
  readonly isPredicate: boolean;
  readonly mention: Mention | undefined;
}

export type Discourse = readonly DiscoursePhrase[];

const JAPANESE_LETTER = new RegExp(`[${JAPANESE}]`, "u");

/** Lays sentences end to end, and follows their quotations. */
export function buildDiscourse(sentences: readonly ParsedSentence[]): Discourse {
  const discourse: DiscoursePhrase[] = [];
  let [offset, utterance, turns] = [0, 0, 0];
  for (const [sentence, { text, startsQuoted, parties, phrases }] of sentences.entries()) {
    const siblings = { start: discourse.length, end: discourse.length + phrases.length };
    const isJapanese = JAPANESE_LETTER.test(text);
    let depth = startsQuoted ? 1 : 0;
    if (startsQuoted && turns === 0) turns++;
    for (const [index, phrase] of phrases.entries()) {
      let place: Pick<DiscoursePhrase, "turn" | "depth"> | undefined;
      for (const morpheme of phrase.morphemes) {
        if (OPENING_QUOTES.includes(morpheme.surface) && depth++ === 0) turns++;
        if (CLOSING_QUOTES.includes(morpheme.surface)) depth = Math.max(0, depth - 1);
        if (isWord(morpheme)) place ??= { turn: depth > 0 ? turns : 0, depth };
      }
      const isLast = index === phrases.length - 1;
      discourse.push({
        phrase,
        sentence,
        siblings,
        offset: offset + phrase.start,
        head: phrase.head === ROOT ? ROOT : siblings.start + phrase.head,
        utterance,
        turn: place?.turn ?? 0,
        depth: place?.depth ?? 0,
        parties,
        isPredicate: isJapanese && mayBePredicate(phrase, isLast),
        mention: mentionIn(phrase, text),
      });
      const last = at(phrase.morphemes, phrase.morphemes.length - 1);
      if (isLast || /[。！？]/.test(last.surface)) utterance++;
    }
    offset += text.length;
  }
  return discourse;
}

/** For each phrase, the first that mentions the same name; itself if it mentions none. */
export function firstMentions(discourse: Discourse): number[] {
  const firsts = new Map<string, number>();
  return discourse.map(({ mention }, index) => {
    if (mention && !firsts.has(mention.name)) firsts.set(mention.name, index);
    return (mention && firsts.get(mention.name)) ?? index;
  });
}

import { at } from "../support/arrays";
import { ROOT } from "../syntax/types";
import { OPENING_QUOTES } from "../text/sentences";
import { shift, type Span } from "../text/span";
import type { Discourse, DiscoursePhrase } from "./discourse";
import { isWord, wordsOf } from "./roles";

/**
 * `main` ends a sentence or an utterance. `adverbial` leads on to another predicate, as 買って
 * does. `embedded` modifies a noun, or is reported by another predicate.
 */
export type ClauseRole = "main" | "adverbial" | "embedded";

const MANNER = /^(?:て|で|ながら|つつ|ず)$/;

/** Whether some words are narration or speech. */
export interface Voice {
  /** Inside a quotation, the author is the speaker and the reader is the listener. */
  readonly quoted: boolean;
  /** In a labelled turn, which is a quotation without marks. */
  readonly inTranscript?: true;
}

/** A predicate in its place. */
export interface Predication extends Voice {
  /** Its phrase, without punctuation. */
  readonly predicate: Span;
  /** From where its subject would be written to the predicate's end. */
  readonly clause: Span;
  readonly sentence: Span;
  readonly role: ClauseRole;
}

export function voiceOf({ turn, parties }: DiscoursePhrase): Voice {
  return { quoted: turn > 0, ...(parties && { inTranscript: true }) };
}

export function predicateSpan(discourse: Discourse, predicate: number): Span {
  const { phrase, offset } = at(discourse, predicate);
  return shift(wordsOf(phrase), offset - phrase.start);
}

export function predicationAt(discourse: Discourse, index: number): Predication {
  const own = at(discourse, index);
  const { siblings, phrase, offset, depth } = own;
  const predicate = predicateSpan(discourse, index);
  const start = startAtDepth(at(discourse, firstOfClause(discourse, index)), depth);
  const sentence = { start: 0, end: at(discourse, siblings.end - 1).phrase.end };
  return {
    predicate,
    clause: { start, end: predicate.end },
    sentence: shift(sentence, offset - phrase.start),
    role: roleOf(discourse, index),
    ...voiceOf(own),
  };
}

/** A quotation that a clause reports lies inside it, bracket and all. */
function startAtDepth({ phrase, offset, depth }: DiscoursePhrase, clauseDepth: number): number {
  const words = wordsOf(phrase);
  const brackets = phrase.morphemes.filter(
    ({ surface, start }) => start < words.start && OPENING_QUOTES.includes(surface),
  );
  const { start } = brackets[Math.max(0, brackets.length - (depth - clauseDepth))] ?? words;
  return offset - phrase.start + start;
}

function roleOf(discourse: Discourse, index: number): ClauseRole {
  const { head, utterance, turn, phrase } = at(discourse, index);
  const next = discourse[index + 1];
  const endsQuotation = turn > 0 && next?.turn !== turn;
  if (head === ROOT || next?.utterance !== utterance || endsQuotation) return "main";
  const last = phrase.morphemes.findLast(isWord);
  const leadsOn = last?.detail === "接続助詞" || /^(?:連用|仮定)/.test(last?.form ?? "");
  return leadsOn || phrase.morphemes.at(-1)?.surface === "、" ? "adverbial" : "embedded";
}

/** Takes in the predicate's dependents leftwards, up to an earlier clause or a connective. */
function firstOfClause(discourse: Discourse, predicate: number): number {
  const { siblings, turn, depth, utterance } = at(discourse, predicate);
  let first = predicate;
  for (let index = predicate - 1; index >= siblings.start; index--) {
    const other = at(discourse, index);
    const isReported = other.depth > depth && (turn === 0 || other.turn === turn);
    if (!isReported) {
      if (other.head > predicate || other.turn !== turn || other.depth < depth) break;
      if (turn > 0 && other.utterance !== utterance) break;
      if (other.head === predicate && standsApart(discourse, other, index)) break;
    }
    first = index;
  }
  return first;
}

function standsApart(discourse: Discourse, dependent: DiscoursePhrase, index: number): boolean {
  const { morphemes } = dependent.phrase;
  const words = morphemes.filter(isWord);
  // Nothing can stand before the と of ゆるせ、と叫んだ.
  if (at(discourse, index + 1).phrase.morphemes[0]?.pos === "助詞") return false;
  if (words.every(({ pos }) => pos === "接続詞" || pos === "感動詞")) return true;
  const pauses = morphemes.at(-1)?.surface === "、";
  if (pauses && words.at(-1)?.surface === "ため") return true;
  // 落ち着いて話した is one act, with one subject.
  if (!pauses && MANNER.test(words.at(-1)?.surface ?? "")) return false;
  const isVerbal = words.some(({ pos }) => pos === "動詞") || words.at(-1)?.detail === "接続助詞";
  return dependent.isPredicate && isVerbal && roleOf(discourse, index) !== "embedded";
}

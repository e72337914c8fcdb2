import { at } from "../../support/arrays";
import { hashText } from "../../support/hash";
import { mix } from "../../syntax/features";
import type { Span } from "../../text/span";
import type { Discourse, DiscoursePhrase } from "../discourse";
import type { Belief } from "../entities";
import { findReferents, type Referent, type Referents } from "../referents";
import { isWord } from "../roles";

/** What the linker reads: a window, and what a scorer believes of the predicates in its focus. */
export interface Evidence {
  readonly discourse: Discourse;
  readonly focus: Span;
  readonly beliefs: readonly Belief[];
}

/** A phrase, as hashes. */
export interface PhraseProfile {
  /** What follows its noun, or else its last word and what follows that. */
  readonly tail: number;
  /** The lemma of its first word. */
  readonly lemma: number;
  /** Whether it is marked by は, が or the like. */
  readonly isSubject: boolean;
  /** Whether it has no particle, as a name that is called out has not. */
  readonly isBare: boolean;
}

/** A referent, as hashes and small counts. */
export interface ReferentProfile {
  readonly name: string;
  readonly word: number;
  /** The last morpheme and the last character of its name. */
  readonly head: number;
  readonly ending: number;
  /** A pronoun itself; of a noun, its part of speech and whether it has an honorific. */
  readonly sort: number;
  readonly isPerson: boolean;
  /** How often it is mentioned, how often as a subject, and whether in narration. */
  readonly prominence: number;
  readonly isProminent: boolean;
  /** Whether it is a person by its name, or does enough to be one. */
  readonly isActor: boolean;
  /** For how many predicates the scorer takes it to be the subject. */
  readonly agency: number;
}

/** All that is worked out once for a window. */
export interface Survey extends Evidence, Referents {
  readonly phrases: readonly PhraseProfile[];
  /** By referent. */
  readonly profiles: readonly ReferentProfile[];
}

const SUBJECT_MARKER = /^(?:と?は|が|も|って)$/;

export function surveyOf(evidence: Evidence): Survey {
  const { discourse, beliefs } = evidence;
  const referents = findReferents(discourse);
  const phrases = discourse.map(profilePhrase);
  const agencies = new Float32Array(referents.all.length);
  for (const { entities } of beliefs) {
    for (const { candidate, omitted, stated } of entities) {
      const id = typeof candidate === "number" ? referents.mentioned[candidate]?.id : undefined;
      if (id !== undefined) agencies[id] = (agencies[id] ?? 0) + omitted + stated;
    }
  }
  const profiles = referents.all.map((referent) =>
    profileReferent(discourse, phrases, referent, at(agencies, referent.id)),
  );
  return { ...evidence, ...referents, phrases, profiles };
}

/** 0, 1 and 2 stay themselves; above that, one step for each doubling. */
export function magnitude(count: number): number {
  return count <= 2 ? count : 33 - Math.clz32(count - 1);
}

/** A chance as one of six levels. */
export function level(chance: number): number {
  return chance < 0.03 ? 0 : 1 + Math.floor(chance * 4.99);
}

function profilePhrase({ phrase: { morphemes }, mention }: DiscoursePhrase): PhraseProfile {
  let [tail, words] = [0, ""];
  let depth = 0;
  const start = mention ? mention.head + 1 : Math.max(0, morphemes.findLastIndex(isWord));
  for (const morpheme of morphemes.slice(start)) {
    if (morpheme.surface === "(") depth++;
    if (depth === 0) tail = mix(tail, hashText(morpheme.lemma));
    if (depth === 0 && isWord(morpheme)) words += morpheme.surface;
    if (morpheme.surface === ")") depth = Math.max(0, depth - 1);
  }
  const lemma = hashText(morphemes.find(isWord)?.lemma ?? "");
  const isSubject = mention !== undefined && SUBJECT_MARKER.test(words);
  return { tail, lemma, isSubject, isBare: mention !== undefined && words === "" };
}

function profileReferent(
  discourse: Discourse,
  phrases: readonly PhraseProfile[],
  { kind, mentions }: Referent,
  agency: number,
): ReferentProfile {
  const first = discourse[mentions[0] ?? -1];
  const { name = "", head = 0, start = 0, end = 0, person } = first?.mention ?? {};
  const morphemes = first?.phrase.morphemes ?? [];
  const noun = morphemes.findLast((m, i) => i <= head && m.start < start + name.length);
  const hasHonorific = end - start > name.length;
  const isPerson = person !== undefined || hasHonorific;
  const word = hashText(name);
  const subjects = mentions.filter((index) => at(phrases, index).isSubject).length;
  const isNarrated = mentions.some((index) => at(discourse, index).turn === 0);
  const partOfSpeech = `${noun?.detail} ${noun?.subdetail} ${String(hasHonorific)}`;
  return {
    name,
    word,
    head: hashText(noun?.lemma ?? ""),
    ending: name.charCodeAt(name.length - 1) || 0,
    sort: kind === "noun" ? hashText(partOfSpeech) : word,
    isPerson,
    prominence: (magnitude(mentions.length) * 8 + magnitude(subjects)) * 2 + Number(isNarrated),
    isProminent: isPerson || subjects > 0 || agency > 0.3,
    isActor: isPerson || subjects > 1 || (subjects > 0 && agency > 1.5),
    agency: magnitude(Math.round(agency * 2)),
  };
}

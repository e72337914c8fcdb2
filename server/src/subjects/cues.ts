import { at } from "../support/arrays";
import { ROOT } from "../syntax/types";
import { type Candidate, candidatesFor, type Exophor, EXOPHORS, REACH } from "./candidates";
import type { Discourse, DiscoursePhrase } from "./discourse";
import { MARKERS, type Marker } from "./roles";

/** Every cue's value is below this. */
export const CUE_VALUES = 256;

/**
 * Facts about a pair that no n-gram shows, which the network adds to three of its columns: four
 * about the entity to BASE, five about the way between the two to SURFSEQ, and two to DEPTREE.
 */
export const CUES_PER_PAIR = 11;

/** Gives the cues of any one of a predicate's candidates. */
export function createCueReader(
  discourse: Discourse,
  predicate: number,
): (candidate: Candidate) => number[] {
  const candidates = candidatesFor(discourse, predicate);
  const own = at(discourse, predicate);
  const entities = entitiesAround(discourse, predicate, candidates);
  const topicsBetween = countBetween(discourse, predicate, "は");
  const subjectsBetween = countBetween(discourse, predicate, "が");
  const ownArguments = argumentsOf(discourse, predicate);
  const narrated = narratedPersons(discourse, candidates);

  return (candidate) => {
    if (typeof candidate !== "number") return exophorValues(candidate, own.turn > 0, narrated);
    const other = at(discourse, candidate);
    const { name = "", marker = "" } = other.mention ?? {};
    const entity = entities.get(name) ?? newEntity(candidate);
    const role = MARKERS.indexOf(marker);
    const withMarker = (value: number): number => value * MARKERS.length + role;
    const after = Number(candidate > predicate);
    const utterances = bucket(Math.abs(own.utterance - other.utterance));
    return [
      Math.min(entity.mentions, 6) * 5 + Math.min(entity.asSubject, 4),
      Math.min(entity.topicRank, 4) * 2 + Number(entity.nearest === candidate),
      ownArguments.roles.get(name) ?? MARKERS.length,
      bucket(entity.sinceSubject),
      withMarker(utterances * 2 + after),
      bucket(Math.abs(predicate - candidate)) * 2 + after,
      withMarker(Math.min(at(topicsBetween, candidate), 4) * 2 + after),
      withMarker(Math.min(at(subjectsBetween, candidate), 4) * 2 + after),
      (quoteRelation(own, other) * 4 + Math.min(utterances, 3)) * 2 + after,
      withMarker(treeRelation(discourse, predicate, candidate)),
      withMarker(ownArguments.subjects * 2 + Number(other.head === predicate)),
    ];
  };
}

type Persons = Record<"first" | "third", number>;

/** These lie above any value that a noun has for the same cue. */
function exophorValues(exophor: Exophor, isQuoted: boolean, { first, third }: Persons): number[] {
  const kind = EXOPHORS.indexOf(exophor) * 2 + Number(isQuoted);
  const withCount = (count: number): number => CUE_VALUES / 2 + kind * 4 + Math.min(count, 3);
  const plain = new Array<number>(CUES_PER_PAIR).fill(CUE_VALUES - 1 - kind);
  return plain.with(2, withCount(first)).with(3, withCount(third));
}

/** Who the narration speaks of. Where it never says 私, the author is seldom a subject. */
function narratedPersons(discourse: Discourse, candidates: readonly Candidate[]): Persons {
  const counts = { first: 0, third: 0 };
  for (const candidate of candidates) {
    if (typeof candidate !== "number") continue;
    const { mention, turn } = at(discourse, candidate);
    if (mention?.person && turn === 0) counts[mention.person]++;
  }
  return counts;
}

/** 0 to 4 stay themselves; above that, one step for each half as much again, up to 12. */
function bucket(count: number): number {
  return count <= 4 ? count : Math.min(12, 5 + Math.floor(Math.log(count / 5) / Math.log(1.5)));
}

interface Entity {
  mentions: number;
  asSubject: number;
  /** How many other entities have been the topic since this one was. */
  topicRank: number;
  /** Utterances since it last stood before the predicate with は or が. */
  sinceSubject: number;
  nearest: number;
}

function newEntity(nearest: number): Entity {
  return { mentions: 0, asSubject: 0, topicRank: Infinity, sinceSubject: REACH.before, nearest };
}

function entitiesAround(
  discourse: Discourse,
  predicate: number,
  candidates: readonly Candidate[],
): Map<string, Entity> {
  const own = at(discourse, predicate);
  const indexes = candidates.filter((candidate) => typeof candidate === "number");
  const earlier = indexes.filter((index) => index < predicate).reverse();
  const entities = new Map<string, Entity>();
  let topics = 0;
  for (const index of [...earlier, ...indexes.slice(earlier.length)]) {
    const { mention, utterance, turn } = at(discourse, index);
    if (!mention) continue;
    const entity = entities.get(mention.name) ?? newEntity(index);
    entities.set(mention.name, entity);
    entity.mentions++;
    if (mention.marker !== "は" && mention.marker !== "が") continue;
    entity.asSubject++;
    if (index > predicate || (turn !== 0 && turn !== own.turn)) continue;
    entity.sinceSubject = Math.min(entity.sinceSubject, own.utterance - utterance);
    if (mention.marker === "は" && entity.topicRank === Infinity) entity.topicRank = topics++;
  }
  return entities;
}

/** For each phrase, how many marked nouns lie between it and the predicate, others' speech aside. */
function countBetween(discourse: Discourse, predicate: number, marker: Marker): Int32Array {
  const counts = new Int32Array(discourse.length);
  const ownTurn = at(discourse, predicate).turn;
  for (const step of [-1, 1]) {
    let seen = 0;
    for (let index = predicate + step; index >= 0 && index < discourse.length; index += step) {
      counts[index] = seen;
      const { mention, turn } = at(discourse, index);
      if (mention?.marker === marker && (turn === 0 || turn === ownTurn)) seen++;
    }
  }
  return counts;
}

/** The nouns that depend on the predicate: each one's marker, and bits for a は, が, を among them. */
function argumentsOf(
  discourse: Discourse,
  predicate: number,
): { roles: Map<string, number>; subjects: number } {
  const roles = new Map<string, number>();
  let subjects = 0;
  for (const { head, mention } of discourse.slice(
    at(discourse, predicate).siblings.start,
    predicate,
  )) {
    if (head !== predicate || !mention) continue;
    roles.set(mention.name, MARKERS.indexOf(mention.marker));
    const bit = ["は", "が", "を"].indexOf(mention.marker);
    if (bit >= 0) subjects |= 1 << bit;
  }
  return { roles, subjects };
}

function quoteRelation(predicate: DiscoursePhrase, candidate: DiscoursePhrase): number {
  if (predicate.turn === 0) return candidate.turn === 0 ? 0 : 1;
  if (candidate.turn === 0) return 2;
  return 3 + Math.min(Math.abs(predicate.turn - candidate.turn), 4);
}

/** The steps that each takes up to where they meet (0 to 15), or else the candidate's depth. */
function treeRelation(discourse: Discourse, predicate: number, candidate: number): number {
  const own = at(discourse, predicate);
  let [noun, verb] = [candidate, predicate];
  let [candidateSteps, predicateSteps] = [0, 0];
  while (noun !== verb && noun >= own.siblings.start && noun < own.siblings.end && verb !== ROOT) {
    // Heads lie to the right, so the one further left climbs.
    if (noun < verb) [noun, candidateSteps] = [at(discourse, noun).head, candidateSteps + 1];
    else [verb, predicateSteps] = [at(discourse, verb).head, predicateSteps + 1];
  }
  if (noun !== verb) return 16 + Math.min(depthOf(discourse, candidate), 4);
  return Math.min(candidateSteps, 3) * 4 + Math.min(predicateSteps, 3);
}

function depthOf(discourse: Discourse, index: number): number {
  const { head } = at(discourse, index);
  return head === ROOT ? 0 : 1 + depthOf(discourse, head);
}

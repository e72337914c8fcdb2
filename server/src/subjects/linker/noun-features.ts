import { at } from "../../support/arrays";
import { type Features, label, mix } from "../../syntax/features";
import type { Referent } from "../referents";
import { magnitude, type Survey } from "./survey";

/** An antecedent, as seen from one mention of the anaphor. */
export interface Rival {
  readonly referent: Referent;
  /** Its nearest mention. */
  readonly other: number;
  /** How many prominent referents are nearer, and whether it opens the window. */
  readonly place: number;
  /** How many actors are nearer. */
  readonly actors: number;
  /** How surely the scorer gives both as names of one subject. */
  readonly named: number;
}

/** How two names overlap; 0 when they do not. */
export function likeness(own: string, other: string): number {
  const sameStart = own.charCodeAt(0) === other.charCodeAt(0);
  const sameEnd = own.charCodeAt(own.length - 1) === other.charCodeAt(other.length - 1);
  if (!sameStart && !sameEnd) return 0;
  if (own === other) return 1;
  if (other.endsWith(own)) return 2;
  if (own.endsWith(other)) return 3;
  if (other.startsWith(own)) return 4;
  if (own.startsWith(other)) return 5;
  if (own.startsWith("同") || own.startsWith("本")) return 6 + Number(sameEnd);
  return 8 + Number(sameStart) + 2 * Number(sameEnd);
}

/** The phrase before, if it modifies this one: その, 死んだ. */
function modifierOf({ discourse, phrases }: Survey, phrase: number): number {
  return discourse[phrase - 1]?.head === phrase ? at(phrases, phrase - 1).lemma : 0;
}

function governorOf({ discourse, phrases }: Survey, phrase: number): number {
  return phrases[at(discourse, phrase).head]?.lemma ?? 0;
}

/** For standing for nothing else. */
export function aloneFeatures(survey: Survey, { id }: Referent, phrase: number): Features {
  const own = at(survey.profiles, id);
  const { tail } = at(survey.phrases, phrase);
  const isQuoted = Number(at(survey.discourse, phrase).turn > 0);
  const modifier = modifierOf(survey, phrase);
  return label(0, [
    ...[own.word, own.head, own.ending, own.sort, own.prominence, own.agency, tail, modifier],
    mix(own.sort, isQuoted),
    mix(own.sort, own.prominence),
    mix(own.head, tail),
    mix(tail, governorOf(survey, phrase)),
    mix(own.sort, Number(modifier !== 0)),
  ]);
}

export function pairFeatures(
  survey: Survey,
  anaphor: Referent,
  phrase: number,
  rival: Rival,
): Features {
  const { referent: antecedent, other, place, actors, named } = rival;
  const { discourse, phrases, profiles } = survey;
  const [a, b] = [at(profiles, anaphor.id), at(profiles, antecedent.id)];
  const [here, there] = [at(discourse, phrase), at(discourse, other)];
  const [tail, otherTail] = [at(phrases, phrase).tail, at(phrases, other).tail];
  const tails = mix(tail, otherTail);
  const sorts = mix(a.sort, b.sort);
  const like = likeness(a.name, b.name);
  const modifier = modifierOf(survey, phrase);
  const gap = magnitude(Math.abs(here.utterance - there.utterance)) * 2 + Number(other > phrase);
  const quotes = here.turn === there.turn ? 0 : Math.sign(here.turn) + 2 * Math.sign(there.turn);
  const tree =
    gap > 1
      ? 16 + Number(here.head < 0)
      : Number(there.head === phrase) +
        2 * Number(there.head === here.head) +
        4 * Number(other === phrase - 1) +
        8 * Number(here.head < 0 || discourse[here.head]?.head === -1);
  const meetings = anaphor.mentions.filter((index) => {
    const { utterance } = at(discourse, index);
    return antecedent.mentions.some((rival) => discourse[rival]?.utterance === utterance);
  }).length;
  const cast = mix(mix(anaphor.kind === "noun" ? Number(a.isActor) : 2, Number(b.isActor)), actors);
  return label(1, [
    mix(a.word, b.word),
    mix(cast, Number(at(phrases, other).isSubject) + 2 * quotes),
    mix(cast, Math.min(meetings, 2)),
    mix(cast, b.prominence),
    mix(cast, named),
    mix(cast, Number(other > phrase)),
    mix(cast, Number(at(antecedent.mentions, 0) < at(anaphor.mentions, 0))),
    mix(cast, b.sort),
    mix(a.head, b.head),
    mix(a.sort, b.head),
    mix(a.sort, b.ending),
    mix(a.head, b.sort),
    mix(sorts, like),
    mix(named, Number(anaphor.kind === "noun")),
    mix(mix(place, Number(a.isPerson)), Number(b.isPerson)),
    mix(mix(tree, Number(here.isPredicate)), mix(place, Number(at(phrases, other).isSubject))),
    mix(mix(Number(a.isPerson), b.ending), mix(tree, otherTail)),
    mix(sorts, named),
    mix(mix(sorts, tree), otherTail),
    mix(mix(like, Number(a.head === b.head)), Number(modifier !== 0)),
    mix(mix(like, Math.min(a.name.length, 4)), Math.min(b.name.length, 4)),
    mix(like, modifier),
    mix(like, a.head),
    mix(mix(like, gap), named),
    mix(tree, tails),
    mix(mix(tree, tails), governorOf(survey, phrase)),
    mix(mix(tree, tail), governorOf(survey, phrase)),
    mix(mix(tree, otherTail), a.head),
    mix(mix(tree, tail), b.head),
    mix(mix(tree, otherTail), place),
    mix(mix(tree, tail), place),
    mix(mix(gap, otherTail), a.sort),
    mix(mix(gap, place), a.sort),
    mix(mix(gap, place), modifier),
    mix(place, a.head),
    mix(mix(quotes, a.sort), gap),
    mix(a.sort, b.prominence),
    mix(mix(a.prominence, b.prominence), Number(a.isPerson)),
    mix(mix(a.agency, b.agency), named),
    mix(mix(Math.min(meetings, 3), magnitude(anaphor.mentions.length)), Number(a.isPerson)),
    mix(a.sort, mix(Math.min(meetings, 3), b.agency)),
  ]);
}

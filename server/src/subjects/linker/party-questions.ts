import { at, partitionPoint } from "../../support/arrays";
import { type Features, label, mix } from "../../syntax/features";
import { overlap } from "../../text/span";
import { PARTIES, type Party, type Referent } from "../referents";
import type { LinkQuestion } from "./linker";
import { level, magnitude, type Survey } from "./survey";
import { type Turn, turnsOf } from "./turn-cues";

/** Speakers take turns, so the cues of this many quotations on each side count too. */
const NEIGHBOURS = 6;
const CANDIDATES = 10;

/** Asks of each quotation in focus who speaks it, and to whom. */
export function partyQuestions(survey: Survey): LinkQuestion[] {
  const turns = turnsOf(survey);
  const narrator = at(survey.parties, 0).author;
  const named = survey.all.filter(
    ({ id, kind, mentions }) =>
      (kind === "noun" || kind === "pronoun" || id === narrator.id) &&
      mentions.length > (at(survey.profiles, id).isProminent ? 0 : 1),
  );
  return turns.flatMap((turn, index) => {
    if (overlap(turn, survey.focus) <= 0) return [];
    const distance = (referent: Referent): number =>
      Math.abs(nearestMention(referent, turn.end + 8) - turn.start);
    const antecedents = named
      .map((referent) => ({ referent, cost: distance(referent) / weightOf(survey, referent) }))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, CANDIDATES)
      .map(({ referent }) => referent);
    const cues = antecedents.map((referent) => cuesAround(turns, index, referent));

    return PARTIES.map((party, role) => {
      const anaphor = at(survey.parties, turn.number)[party];
      const naming = namedWith(survey, turn, party);
      const pronoun = at(survey.profiles, anaphor.id).word;
      const closing = at(survey.phrases, turn.end - 1).tail;
      const options = antecedents.map((referent, rank): Features => {
        const { word, head, ending, sort, prominence, agency } = at(survey.profiles, referent.id);
        const named = level(naming.get(referent) ?? 0);
        const traits = label(3, [
          ...[word, head, sort, prominence, agency, rank, named],
          mix(sort, prominence),
          mix(sort, named),
          mix(rank, named),
          mix(pronoun, head),
          mix(pronoun, ending),
          mix(closing, sort),
          mix(Number(turn.isPolite), head),
          magnitude(distance(referent)),
        ]);
        const voice = turn.particles.map((particle) => mix(particle, ending));
        return [...traits, ...voice, ...at(cues, rank)].map((feature) => mix(feature, role));
      });
      const alone = label(4 + role, [0, pronoun, closing, magnitude(turn.end - turn.start)]);
      return { anaphor, antecedents, options: [alone, ...options] };
    });
  });
}

/** Its last mention before a phrase, or else its first. */
function nearestMention({ mentions }: Referent, phrase: number): number {
  return at(mentions, Math.max(0, partitionPoint(mentions, (index) => index < phrase) - 1));
}

/** People, and those often named, stay candidates from further away. */
function weightOf({ profiles }: Survey, { id, mentions }: Referent): number {
  return mentions.length * (at(profiles, id).isPerson ? 4 : 1);
}

/** Each cue, with how many turns away it is and how often narration comes between. */
function cuesAround(turns: readonly Turn[], index: number, referent: Referent): number[] {
  const { cues, isPolite } = at(turns, index);
  const features = cues.get(referent)?.flat() ?? [];
  for (const step of [-1, 1]) {
    let breaks = 0;
    for (let away = 1; away <= NEIGHBOURS; away++) {
      const [last, turn] = [at(turns, index + step * (away - 1)), turns[index + step * away]];
      if (!turn) break;
      const between = step < 0 ? last.start - turn.end : turn.start - last.end;
      breaks += between === 0 ? 0 : between < 8 ? 1 : 2;
      if (breaks > 3) break;
      const place = mix(step * away, breaks);
      const manner = mix(away % 2, 2 * Number(isPolite) + Number(turn.isPolite));
      for (const cue of turn.cues.get(referent) ?? []) {
        const [broad, narrow] = [at(cue, 0), at(cue, 1)];
        features.push(mix(broad, place), mix(broad, manner), mix(narrow, mix(away % 2, breaks)));
      }
    }
  }
  return features;
}

/** How surely the scorer names each referent, where it takes this party to be the subject. */
function namedWith(
  { beliefs, mentioned }: Survey,
  turn: Turn,
  party: Party,
): Map<Referent, number> {
  const named = new Map<Referent, number>();
  for (const { predicate, entities } of beliefs) {
    if (predicate < turn.start || predicate >= turn.end) continue;
    const own = entities.find(({ candidate }) => candidate === party)?.naming ?? 0;
    if (own < 0.3) continue;
    for (const { candidate, naming } of entities) {
      const referent = typeof candidate === "number" && mentioned[candidate];
      if (referent) named.set(referent, Math.max(named.get(referent) ?? 0, Math.min(own, naming)));
    }
  }
  return named;
}

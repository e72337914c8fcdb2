import { at } from "../../support/arrays";
import { contains } from "../../text/span";
import type { Referent } from "../referents";
import type { LinkQuestion } from "./linker";
import { aloneFeatures, likeness, pairFeatures, type Rival } from "./noun-features";
import { level, type Survey } from "./survey";

/** How many prominent referents are tried: by a pronoun, by a prominent noun, and by any other. */
const TRIED = { pronoun: 10, prominent: 5, other: 2 } as const;
/** A noun is asked about where it first stands, and a pronoun at this many places. */
const PRONOUN_USES = 5;
/** How many phrases after a pronoun its noun may come. */
const LOOK_AHEAD = 30;
/** What それ, 自分 and the plurals stand for is seldom clear enough to show. */
const LINKED_PRONOUN = /^(?:彼|かれ|彼女|あいつ)$/;
/** Below this, the scorer does not take a candidate to name the subject. */
const MIN_NAMING = 0.1;

/** Asks of each noun that matters to the focus, then of each pronoun, which noun it stands for. */
export function nounQuestions(survey: Survey): LinkQuestion[] {
  const together = namedTogether(survey);
  function matters({ id, kind, mentions }: Referent): boolean {
    const { name, isProminent } = at(survey.profiles, id);
    if (kind === "pronoun") return LINKED_PRONOUN.test(name);
    return isProminent || mentions.some((index) => contains(survey.focus, index));
  }
  return (["noun", "pronoun"] as const)
    .flatMap((kind) => survey.all.filter((referent) => referent.kind === kind && matters(referent)))
    .flatMap((anaphor) =>
      anaphor.mentions.slice(0, anaphor.kind === "pronoun" ? PRONOUN_USES : 1).map((phrase) => {
        const rivals = rivalsOf(survey, anaphor, phrase, together.get(anaphor));
        const options = rivals.map((rival) => pairFeatures(survey, anaphor, phrase, rival));
        return {
          anaphor,
          antecedents: rivals.map(({ referent }) => referent),
          options: [aloneFeatures(survey, anaphor, phrase), ...options],
        };
      }),
    );
}

/** The nouns worth comparing with an anaphor, nearest first. */
function rivalsOf(
  { discourse, mentioned, profiles }: Survey,
  anaphor: Referent,
  phrase: number,
  naming: ReadonlyMap<Referent, number> | undefined,
): Rival[] {
  const own = at(profiles, anaphor.id);
  const { head, isPredicate } = at(discourse, phrase);
  const isPronoun = anaphor.kind === "pronoun";
  const tried =
    TRIED[isPronoun ? "pronoun" : own.isProminent || isPredicate ? "prominent" : "other"];
  const opener = mentioned.find((referent) => referent?.kind === "noun");

  const rivals: Rival[] = [];
  const seen = new Uint8Array(profiles.length);
  let [rank, actors] = [0, 0];
  function consider(other: number): void {
    const referent = mentioned[other];
    if (referent?.kind !== "noun" || seen[referent.id]) return;
    seen[referent.id] = 1;
    const { name, isProminent, isActor } = at(profiles, referent.id);
    const named = level(naming?.get(referent) ?? 0);
    const governor = at(discourse, other).head;
    const isLikely =
      (isProminent && (rank < tried || referent === opener)) ||
      (isActor && isPronoun) ||
      other === phrase - 1 ||
      governor === phrase ||
      (governor === head && head >= 0) ||
      named > 0 ||
      likeness(own.name, name) > 0;
    const place = Math.min(rank, 6) * 2 + Number(referent === opener);
    if (isLikely) rivals.push({ referent, other, place, actors: Math.min(actors, 3), named });
    rank += Number(isProminent);
    actors += Number(isActor);
  }
  for (let other = phrase - 1; other >= 0; other--) consider(other);
  if (isPronoun)
    for (let other = phrase + 1; other <= phrase + LOOK_AHEAD; other++) consider(other);
  return rivals;
}

/** For two referents, how surely the scorer says that both name the subject of some predicate. */
function namedTogether({ beliefs, mentioned }: Survey): Map<Referent, Map<Referent, number>> {
  const together = new Map<Referent, Map<Referent, number>>();
  for (const { entities } of beliefs) {
    const named = entities.filter(({ naming }) => naming >= MIN_NAMING);
    for (const a of named) {
      const own = typeof a.candidate === "number" && mentioned[a.candidate];
      if (!own) continue;
      const row = together.get(own) ?? new Map<Referent, number>();
      together.set(own, row);
      for (const b of named) {
        const other = typeof b.candidate === "number" && mentioned[b.candidate];
        if (other) row.set(other, Math.max(row.get(other) ?? 0, Math.min(a.naming, b.naming)));
      }
    }
  }
  return together;
}

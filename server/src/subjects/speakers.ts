import { at, maxBy } from "../support/arrays";
import type { Discourse } from "./discourse";
import type { Belief, Entity } from "./entities";

/** Who a speech tag says is speaking. */
export interface Speaker {
  readonly name: string;
  readonly chance: number;
}

const MIN_CHANCE = 0.7;
/** With these, the tag's subject is the one who hears: と言われた, と教えてもらった. */
const RECEIVING = new Set(["れる", "られる", "もらう", "いただく"]);

/**
 * The speakers of quotations that have a tag, as in 「…」と王は言った, by turn. The network seldom
 * ties a line to its speaker, but it is sure of the subject of the tag.
 */
export function findSpeakers(
  discourse: Discourse,
  beliefs: readonly Belief[],
): Map<number, Speaker> {
  const speakers = new Map<number, Speaker>();
  for (const [index, { turn }] of discourse.entries()) {
    if (turn === 0 || discourse[index + 1]?.turn !== 0) continue;
    const verb = tagVerbAfter(discourse, index);
    const entities = beliefs.find(({ predicate }) => predicate === verb)?.entities ?? [];
    const subject = maxBy(entities, chanceOf);
    const name = subject && nameOf(discourse, subject);
    if (name && chanceOf(subject) >= MIN_CHANCE)
      speakers.set(turn, { name, chance: chanceOf(subject) });
  }
  return speakers;
}

export function nameOf(discourse: Discourse, { candidate }: Entity): string | undefined {
  return typeof candidate === "number" ? at(discourse, candidate).mention?.name : undefined;
}

const chanceOf = ({ omitted, stated }: Entity): number => omitted + stated;

/** The verb that ends the clause after a quotation, if that clause is its tag. */
function tagVerbAfter(discourse: Discourse, lastQuoted: number): number | undefined {
  const quoted = at(discourse, lastQuoted);
  const next = at(discourse, lastQuoted + 1);
  const link =
    next.sentence === quoted.sentence
      ? quoted.phrase.morphemes
          .map(({ surface }) => surface)
          .join("")
          .split(/[」』]/)
          .at(-1)
      : at(next.phrase.morphemes, 0).surface;
  // Any other particle makes the quotation a term or a title.
  if (!/^(?:と|って|そう)?、?$/.test(link ?? "")) return undefined;

  for (let index = lastQuoted + 1; index < next.siblings.end; index++) {
    const { phrase, turn, head } = at(discourse, index);
    if (turn !== 0) break;
    const modifiesNoun =
      head === index + 1 &&
      discourse[head]?.mention &&
      !phrase.morphemes.some(({ pos }) => pos === "助詞" || pos === "記号");
    if (modifiesNoun || !phrase.morphemes.some(({ pos }) => pos === "動詞")) continue;
    return phrase.morphemes.some(({ lemma }) => RECEIVING.has(lemma)) ? undefined : index;
  }
  return undefined;
}

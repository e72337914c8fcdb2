import { at, groupBy, maxBy } from "../support/arrays";
import type { Candidate } from "./candidates";
import { bestName } from "./chain-name";
import type { Discourse } from "./discourse";
import type { Referent, Referents } from "./referents";

/** The mentions of one entity within a window. */
export interface Chain {
  /** Their phrases, in order. A speaker whom the text does not name has none. */
  readonly mentions: readonly number[];
  /** Where it joins different words, the one that names it best. */
  readonly name: number | undefined;
}

export interface Chains {
  /** A candidate's chain. The author and the reader are those of the turn that `phrase` is in. */
  chainOf(candidate: Candidate, phrase: number): Chain | undefined;
}

/** For a window that no linker has read. */
export const NO_CHAINS: Chains = { chainOf: () => undefined };

/** The chance that a referent is each of some others. */
export interface Link {
  readonly anaphor: Referent;
  readonly antecedents: readonly Referent[];
  readonly chances: readonly number[];
}

/** A wrong name misleads more than a missing one. At these, about nine links in ten are right. */
const MIN_CHANCE = { noun: 0.85, predicate: 0.77, pronoun: 0.65, author: 0.82, reader: 0.8 };

/**
 * Follows the links in order. The chances of antecedents that are already joined add up, and
 * several links from one anaphor are averaged.
 */
export function joinChains(
  discourse: Discourse,
  { all, mentioned, parties }: Referents,
  links: readonly Link[],
): Chains {
  const groups = all.map((referent) => [referent]);
  for (const [anaphor, guesses] of groupBy(links, (link) => link.anaphor)) {
    const totals = new Map<Referent[], number>();
    for (const { antecedents, chances } of guesses) {
      for (const [index, { id }] of antecedents.entries()) {
        const group = at(groups, id);
        totals.set(group, (totals.get(group) ?? 0) + at(chances, index) / guesses.length);
      }
    }
    const own = at(groups, anaphor.id);
    const [group = own, chance = 0] = maxBy(totals, ([, total]) => total) ?? [];
    if (group === own || chance < minChance(discourse, anaphor)) continue;
    if (speaksToItself([...group, ...own], parties)) continue;
    group.push(...own);
    for (const { id } of own) groups[id] = group;
  }

  const chains = new Map([...new Set(groups)].map((group) => [group, chainOf(discourse, group)]));
  return {
    chainOf(candidate, phrase) {
      if (candidate === "someone" || candidate === "something") return undefined;
      const referent =
        typeof candidate === "number"
          ? mentioned[candidate]
          : at(parties, at(discourse, phrase).turn)[candidate];
      return referent && chains.get(at(groups, referent.id));
    },
  };
}

/** A noun that is a predicate, as in Xは会社だ, is one mention, so a mistake there spreads less. */
function minChance(discourse: Discourse, { kind, mentions }: Referent): number {
  const isPredicate = kind === "noun" && at(discourse, at(mentions, 0)).isPredicate;
  return MIN_CHANCE[isPredicate ? "predicate" : kind];
}

function speaksToItself(group: readonly Referent[], parties: Referents["parties"]): boolean {
  return parties.some(({ author, reader }) => group.includes(author) && group.includes(reader));
}

function chainOf(discourse: Discourse, group: readonly Referent[]): Chain {
  return {
    mentions: group.flatMap(({ mentions }) => mentions).sort((a, b) => a - b),
    name: group.length > 1 ? bestName(discourse, group) : undefined,
  };
}

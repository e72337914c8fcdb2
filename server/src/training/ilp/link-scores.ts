import type { GoldDocument } from "../../corpus/gold";
import { muc, type MucScore, type Partition } from "../../corpus/muc";
import { fScore } from "../../corpus/scores";
import { sum } from "../../support/arrays";
import { antecedentOf, type Markable, nounId, zeroId } from "./markables";

export type Link = readonly [anaphor: Markable, antecedent: Markable];

export interface LinkedDocument {
  readonly gold: GoldDocument;
  readonly links: readonly Link[];
}

/**
 * Experiment 1. Precision is over links, of which a system may give a zero several. Recall is over
 * all the labelled anaphoric zeros, those that the parse has lost included.
 */
export function scoreZeros(documents: readonly LinkedDocument[]): MucScore {
  const right = documents.map(({ links }) =>
    links.filter(([zero, noun]) => zero.antecedents.includes(noun)),
  );
  const resolved = sum(right.map((links) => new Set(links.map(([zero]) => zero.id)).size));
  if (resolved === 0) return { precision: 0, recall: 0, f: 0 };
  const recall = resolved / sum(documents.map(({ gold }) => zeroLinks(gold).length));
  const precision = right.flat().length / sum(documents.map(({ links }) => links.length));
  return { precision, recall, f: fScore({ precision, recall }) };
}

/** Experiment 2: MUC over all the labelled mentions and anaphoric zeros. */
export function scoreChains(documents: readonly LinkedDocument[]): MucScore {
  return muc(
    documents.map(({ gold, links }) => {
      const nouns = (gold.entities ?? []).map((spans) => spans.map(([start]) => nounId(start)));
      return {
        key: merge([...nouns, ...zeroLinks(gold)]),
        response: merge(links.map((link) => link.map(({ id }) => id))),
      };
    }),
  );
}

function zeroLinks({ predicates }: GoldDocument): string[][] {
  return predicates.flatMap((predicate) => {
    const antecedent = antecedentOf(predicate);
    return antecedent ? [[zeroId(predicate.start), nounId(antecedent[0])]] : [];
  });
}

/** Joins the groups that share a member. */
function merge(groups: readonly (readonly string[])[]): Partition<string> {
  const chains = new Map<string, string[]>();
  for (const group of groups) {
    const chain = [...new Set(group.flatMap((id) => chains.get(id) ?? id))];
    for (const id of chain) chains.set(id, chain);
  }
  return [...new Set(chains.values())];
}

import { identityOf, personOf } from "../project/identity";
import type { Analysis } from "../subjects/analysis";
import { labelOf } from "../subjects/labels";
import { at, groupBy } from "../support/arrays";
import { type Clause, clausesOf, isUnnamedParty } from "./clauses";
import { type Audience, characterOf, glossOf } from "./glosses";
import { isSomeone } from "./noise";

/** Someone or something that a document speaks of, with all that it does. */
export interface Entity {
  readonly id: string;
  readonly name: string;
  /** The commonest first. */
  readonly aliases: readonly string[];
  readonly gloss: string | undefined;
  readonly kind: "cast" | "text" | "outside";
  /** In order. */
  readonly clauses: readonly Clause[];
}

/** Beyond the first of these ranks a row needs two predicates, and beyond the second, the cast. */
const RANKS = { any: 20, repeated: 100 } as const;

/** Who does what: the busiest first, but unnamed speakers, who are many people, last. */
export function entitiesOf(analysis: Analysis, audience: Audience): Entity[] {
  const listed = clausesOf(analysis).filter((it) => isSomeone(it.subject, audience.cast));
  const groups = groupBy(listed, ({ subject, quoted }) => identityOf(subject, quoted));
  const weight = ({ clauses }: Entity): number =>
    isUnnamedParty(at(clauses, 0).subject) && at(clauses, 0).quoted ? 0 : clauses.length;
  return Array.from(groups, ([id, clauses]) => entityOf(id, clauses, audience))
    .sort((a, b) => weight(b) - weight(a))
    .filter(
      ({ kind, clauses }, rank) =>
        kind !== "text" || rank < (clauses.length > 1 ? RANKS.repeated : RANKS.any),
    );
}

function entityOf(id: string, clauses: readonly Clause[], audience: Audience): Entity {
  const first = at(clauses, 0);
  const words = commonestFirst(
    clauses.flatMap(({ subject }) => (subject.kind === "text" ? subject.label : [])),
  );
  const named = (name: string): Omit<Entity, "kind" | "gloss"> => {
    return { id, name, aliases: words.filter((word) => word !== name), clauses };
  };
  if (isUnnamedParty(first.subject)) {
    const party = { kind: personOf(first.subject) === "first" ? "author" : "reader" } as const;
    // A narrator goes by the text's own word, but speakers have many.
    const name = (first.quoted ? undefined : words[0]) ?? labelOf(party, first.quoted);
    return { ...named(name), kind: "outside", gloss: glossOf(party, first.quoted, audience) };
  }
  const character = characterOf(first.subject, audience.cast);
  const names = clauses.map(({ subject, quoted }) => subject.entity ?? labelOf(subject, quoted));
  const gloss = [character?.english, character?.pronoun].filter(Boolean).join(", ") || undefined;
  const name = character?.name ?? at(commonestFirst(names), 0);
  return { ...named(name), kind: character ? "cast" : "text", gloss };
}

function commonestFirst(words: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([word]) => word);
}

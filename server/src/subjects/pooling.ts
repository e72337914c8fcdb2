import { at, groupBy, maxBy, sum } from "../support/arrays";
import type { Scene } from "./decoder";
import type { Belief, Entity } from "./entities";

/** How much less sure a narrator's 私 may be than "author", and still be shown in its place. */
const NARRATOR_PREMIUM = 0.1;

/**
 * One entity for each chain, with the shares of all its candidates. The surest of them stands for
 * it, so that a wrong link does not make a right hint wrong.
 */
export function poolByChain({ discourse, chains }: Scene, belief: Belief): Entity[] {
  const byChain = groupBy(
    belief.entities,
    (entity) => chains.chainOf(entity.candidate, belief.predicate) ?? entity,
  );

  const isNarration = at(discourse, belief.predicate).turn === 0;
  function merit({ candidate, naming }: Entity): number {
    const person = typeof candidate === "number" && at(discourse, candidate).mention?.person;
    return naming + (isNarration && person === "first" ? NARRATOR_PREMIUM : 0);
  }
  return [...byChain.values()].map((members) =>
    members.length === 1
      ? at(members, 0)
      : {
          ...(maxBy(members, merit) ?? at(members, 0)),
          omitted: sum(members.map(({ omitted }) => omitted)),
          stated: sum(members.map(({ stated }) => stated)),
          naming: Math.max(...members.map(({ naming }) => naming)),
        },
  );
}

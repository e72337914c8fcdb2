import { sum } from "../support/arrays";
import { fScore } from "./scores";

/** Groups of mentions, each in one group at most. Mentions are compared as a `Map`'s keys are. */
export type Partition<Mention> = readonly (readonly Mention[])[];

/** One document's true entities, and those that a system found. */
export interface Coreference<Mention> {
  readonly key: Partition<Mention>;
  readonly response: Partition<Mention>;
}

export interface MucScore {
  readonly precision: number;
  readonly recall: number;
  readonly f: number;
}

/**
 * The link-based score of Vilain et al. (1995). Links are summed over the documents before
 * dividing, and a mention that one side lacks stands alone there.
 */
export function muc<Mention>(documents: readonly Coreference<Mention>[]): MucScore {
  const shared = sum(documents.map(sharedLinks));
  const shareOf = (side: keyof Coreference<Mention>): number =>
    shared && shared / sum(documents.map((document) => linksIn(document[side])));
  const [precision, recall] = [shareOf("response"), shareOf("key")];
  return { precision, recall, f: fScore({ precision, recall }) };
}

/** The fewest links that hold each group together. */
function linksIn<Mention>(partition: Partition<Mention>): number {
  return sum(partition.map(({ length }) => Math.max(0, length - 1)));
}

/** The links left when each side is cut along the other's bounds, which is the same either way. */
function sharedLinks<Mention>({ key, response }: Coreference<Mention>): number {
  const groupOf = new Map(response.flatMap((group) => group.map((mention) => [mention, group])));
  return sum(
    key.map((entity) => {
      const pieces = new Set(entity.map((mention) => groupOf.get(mention) ?? [mention]));
      return entity.length - pieces.size;
    }),
  );
}

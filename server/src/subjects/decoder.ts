import { at } from "../support/arrays";
import { type Calibration, calibrationFeatures, confidenceOf } from "./calibration";
import type { Discourse } from "./discourse";
import type { Belief, Entity } from "./entities";

export interface Choice extends Entity {
  readonly confidence: number;
}

/** How many entities are worth calibrating, and how many of those a reader is shown. */
const CONTENDERS = 6;
const SHOWN = 4;
/** Below this chance of an omitted subject, there is nothing to show at any threshold. */
const MIN_OMITTED = 0.1;
/** Keeps hints on stated subjects to one in twenty at most. */
const MIN_OMITTED_TO_STATED = 0.8;
/** How much confidence a name may cost, as it says more than "speaker" or "author" does. */
const NAME_PREMIUM = 0.1;

/** The entities that could be the omitted subject; none if it is stated, or if there is none. */
export function contendersOf({ omitted, stated, entities }: Belief): Entity[] {
  if (omitted < MIN_OMITTED || omitted < stated * MIN_OMITTED_TO_STATED) return [];
  const strength = (entity: Entity): number => entity.omitted + entity.naming * omitted;
  return entities.toSorted((a, b) => strength(b) - strength(a)).slice(0, CONTENDERS);
}

/** A predicate's readings: the one to show, then the others by confidence. */
export function decode(discourse: Discourse, belief: Belief, calibration: Calibration): Choice[] {
  const choices = contendersOf(belief)
    .map((entity) => ({
      ...entity,
      confidence: confidenceOf(calibrationFeatures(belief, entity), calibration),
    }))
    .sort((a, b) => b.confidence - a.confidence);
  const [best] = choices;
  if (!best) return [];

  const isQuoted = at(discourse, belief.predicate).turn > 0;
  // In a quotation, 私 and おまえ say no more than "speaker" and "listener" do.
  const isName = ({ candidate }: Choice): boolean =>
    typeof candidate === "number" && !(isQuoted && at(discourse, candidate).mention?.isPronoun);
  const isRole = best.candidate === "author" || best.candidate === "reader";
  const needsName = isRole || (typeof best.candidate === "number" && !isName(best));
  const named = choices.find((c) => isName(c) && c.confidence >= best.confidence - NAME_PREMIUM);
  const shown = needsName && named ? named : best;
  return [shown, ...choices.filter((choice) => choice !== shown)].slice(0, SHOWN);
}

import { at } from "../support/arrays";
import { type Calibration, calibrationFeatures, confidenceOf } from "./calibration";
import type { Chains } from "./chains";
import type { Discourse } from "./discourse";
import type { Belief, Entity } from "./entities";
import { poolByChain } from "./pooling";

/** What is known of a window as a whole. */
export interface Scene {
  readonly discourse: Discourse;
  readonly chains: Chains;
}

export interface Choice extends Entity {
  readonly confidence: number;
}

/**
 * For each belief, its readings: the one to show, then the others by confidence. None when its
 * subject is not omitted.
 */
export type Decoder = (scene: Scene, beliefs: readonly Belief[]) => Choice[][];

/** How many entities are worth calibrating, and how many of those a reader is shown. */
const CONTENDERS = 6;
const SHOWN = 4;
/** Below this chance of an omitted subject, there is nothing to show at any threshold. */
const MIN_OMITTED = 0.1;
/** How much confidence a name may cost, as it says more than "author" does. */
const NAME_PREMIUM = 0.1;

/** The entities that could be the omitted subject; none if it is stated, or if there is none. */
export function contendersOf(scene: Scene, belief: Belief): Entity[] {
  if (belief.omitted < MIN_OMITTED || belief.omitted < belief.stated) return [];
  const strength = (entity: Entity): number => entity.omitted + entity.naming * belief.omitted;
  return poolByChain(scene, belief)
    .sort((a, b) => strength(b) - strength(a))
    .slice(0, CONTENDERS);
}

/** Decides each predicate by itself. */
export function createGreedyDecoder(calibration: Calibration): Decoder {
  return (scene, beliefs) => beliefs.map((belief) => decodeOne(scene, belief, calibration));
}

function decodeOne(scene: Scene, belief: Belief, calibration: Calibration): Choice[] {
  const choices = contendersOf(scene, belief)
    .map((entity) => ({
      ...entity,
      confidence: confidenceOf(calibrationFeatures(belief, entity), calibration),
    }))
    .sort((a, b) => b.confidence - a.confidence)
    // However clear the subject, a hint is no surer than the omission itself.
    .map((choice) => ({ ...choice, confidence: Math.min(choice.confidence, belief.omitted) }));
  const [best] = choices;
  if (!best) return [];
  const shown = likelyName(scene.discourse, belief, choices) ?? best;
  return [shown, ...choices.filter(({ pair }) => pair !== shown.pair)].slice(0, SHOWN);
}

/** In place of "author" or "reader" in narration, a noun that is nearly as likely. */
function likelyName(
  discourse: Discourse,
  belief: Belief,
  choices: readonly Choice[],
): Choice | undefined {
  const best = at(choices, 0);
  const isRole = best.candidate === "author" || best.candidate === "reader";
  // In a quotation such a noun is as often the other party, so naming is left to the linker.
  if (!isRole || at(discourse, belief.predicate).turn > 0) return undefined;
  return choices.find(
    ({ candidate, confidence }) =>
      typeof candidate === "number" && confidence >= best.confidence - NAME_PREMIUM,
  );
}

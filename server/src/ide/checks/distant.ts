import { areDistinct } from "../../project/ambiguity";
import type { Resolution } from "../../subjects/resolution";
import { isClear, isNarrated } from "./cues";
import type { Finding } from "./finding";
import type { Act, Story } from "./story";

const MIN_SENTENCES = 5;
/** So many sentences without them, and a reader has let go of someone. */
const MIN_ABSENCE = 4;

/** A person was last named far back, and the text has been elsewhere since. */
export function findDistance(resolution: Resolution, story: Story): Finding | undefined {
  const { subject, predicate, sentence } = resolution;
  if (!isNarrated(resolution) || !isClear(resolution)) return undefined;
  const mention = story.isThirdPerson(subject) && story.lastMention(subject, sentence);
  const sentences = mention ? story.sentencesBetween(mention, predicate) : 0;
  if (!mention || sentences < MIN_SENTENCES) return undefined;

  const isOthers = (act: Act): boolean => areDistinct(act.subject, subject, false);
  const namesAnother = (back: number): boolean =>
    story.actsBefore(predicate, back).some((act) => act.isStated && isOthers(act));
  // With someone else just named, this is a silent switch, or more often the model's slip.
  if (namesAnother(2)) return undefined;
  const wasAbsent = story.actsBefore(predicate, MIN_ABSENCE).every(isOthers);
  if (!wasAbsent && !namesAnother(sentences - 1)) return undefined;
  return { check: "distant", resolution, mention, sentences };
}

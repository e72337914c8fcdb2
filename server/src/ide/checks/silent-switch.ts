import { areDistinct } from "../../project/ambiguity";
import type { Resolution } from "../../subjects/resolution";
import type { Finding } from "./finding";
import { isNarrated, type Story } from "./story";

const MIN_CONFIDENCE = 0.6;

/** One person is the subject, and then another is, with no word of them in the sentence. */
export function findSilentSwitch(resolution: Resolution, story: Story): Finding | undefined {
  const { subject, confidence, predicate, sentence } = resolution;
  if (!isNarrated(resolution) || confidence < MIN_CONFIDENCE || !story.isPerson(subject))
    return undefined;
  const mention = story.lastMention(subject, sentence);
  if (!mention || mention.start >= sentence.start) return undefined;
  const previous = story.actsBefore(predicate, 2).find((act) => story.isPerson(act.subject));
  if (!previous || previous.confidence < MIN_CONFIDENCE) return undefined;
  if (!areDistinct(subject, previous.subject, false)) return undefined;
  if (!story.isTopic(previous.subject)) return undefined;
  return { check: "silentSwitch", resolution, previous: previous.subject };
}

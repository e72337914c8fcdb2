import { areDistinct } from "../../project/ambiguity";
import { personOf } from "../../project/identity";
import type { Resolution } from "../../subjects/resolution";
import type { Finding } from "./finding";
import { isNarrated, type Story } from "./story";

const MIN_CONFIDENCE = 0.6;
const MIN_SENTENCES = 4;

export function findDistance(resolution: Resolution, story: Story): Finding | undefined {
  const { subject, confidence, predicate, sentence } = resolution;
  if (!isNarrated(resolution) || confidence < MIN_CONFIDENCE) return undefined;
  if (subject.kind !== "text" || personOf(subject)) return undefined;
  const mention = story.lastMention(subject, sentence);
  if (!mention) return undefined;
  const sentences = story.sentencesBetween(mention, predicate);
  if (sentences < MIN_SENTENCES) return undefined;
  const since = story.actsBefore(predicate, sentences - MIN_SENTENCES);
  if (
    since.some(
      (act) => act.confidence >= MIN_CONFIDENCE && !areDistinct(act.subject, subject, false),
    )
  )
    return undefined;
  return { check: "distant", resolution, mention, sentences };
}

import { areDistinct } from "../../project/ambiguity";
import { personOf } from "../../project/identity";
import { DEFAULT_MIN_CONFIDENCE } from "../../subjects/calibration";
import type { Resolution } from "../../subjects/resolution";
import type { Finding } from "./finding";
import { type Act, isNarrated, type Story } from "./story";

const MIN_SENTENCES = 4;

/** The subject was last named far back, and the text has been about something else since. */
export function findDistance(resolution: Resolution, story: Story): Finding | undefined {
  const { subject, confidence, predicate, sentence } = resolution;
  if (!isNarrated(resolution) || confidence < DEFAULT_MIN_CONFIDENCE) return undefined;
  // The narrator is never far away.
  if (subject.kind !== "text" || personOf(subject)) return undefined;
  const mention = story.lastMention(subject, sentence);
  const sentences = mention ? story.sentencesBetween(mention, predicate) : 0;
  if (!mention || sentences < MIN_SENTENCES) return undefined;

  const isOthers = (act: Act): boolean => areDistinct(act.subject, subject, false);
  const competes = (act: Act): boolean =>
    act.isStated && (story.isPerson(subject) ? story.isPerson(act.subject) : story.isTopic(act.subject));
  const since = story.actsBefore(predicate, sentences - 1);
  const resumed = since.findIndex((act) => !isOthers(act));
  if (!since.slice(0, resumed < 0 ? undefined : resumed).some(competes)) return undefined;
  return { check: "distant", resolution, mention, sentences };
}

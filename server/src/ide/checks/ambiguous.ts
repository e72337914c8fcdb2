import { rivalOf } from "../../project/ambiguity";
import type { Resolution, Subject } from "../../subjects/resolution";
import type { Finding } from "./finding";
import { isNarrated, type Story } from "./story";

/** A reader weighs only those who were named in the last few sentences. */
const MAX_SENTENCES_BACK = 4;

/** Two people are at hand, either could be the subject, and the sentence names neither. */
export function findAmbiguity(resolution: Resolution, story: Story): Finding | undefined {
  const { subject, predicate, sentence } = resolution;
  const rival = isNarrated(resolution) ? rivalOf(resolution)?.subject : undefined;
  const isAtHand = (reading: Subject): boolean => {
    const mention = story.lastMention(reading, sentence);
    const distance = mention ? story.sentencesBetween(mention, predicate) : Infinity;
    return story.isPerson(reading) && distance > 0 && distance <= MAX_SENTENCES_BACK;
  };
  if (!rival || !isAtHand(subject) || !isAtHand(rival)) return undefined;
  return { check: "ambiguous", resolution, rival };
}

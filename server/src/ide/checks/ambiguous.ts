import { rivalOf } from "../../project/ambiguity";
import type { Resolution, Subject } from "../../subjects/resolution";
import type { Finding } from "./finding";
import { isNarrated, type Story } from "./story";

/** A reader weighs only those who were named in the last few sentences. */
const MAX_SENTENCES_BACK = 3;

/** Two people are at hand, and either could be the subject. */
export function findAmbiguity(resolution: Resolution, story: Story): Finding | undefined {
  const { subject, predicate, sentence } = resolution;
  const rival = isNarrated(resolution) ? rivalOf(resolution)?.subject : undefined;
  const isAtHand = (reading: Subject): boolean => {
    const mention = story.lastMention(reading, sentence);
    return (
      mention !== undefined && story.sentencesBetween(mention, predicate) <= MAX_SENTENCES_BACK
    );
  };
  if (!rival || ![subject, rival].every((it) => story.isPerson(it) && isAtHand(it)))
    return undefined;
  return { check: "ambiguous", resolution, rival };
}

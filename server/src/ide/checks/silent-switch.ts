import { areDistinct } from "../../project/ambiguity";
import { personOf } from "../../project/identity";
import { DEFAULT_MIN_CONFIDENCE } from "../../subjects/calibration";
import type { Resolution } from "../../subjects/resolution";
import type { Finding } from "./finding";
import { isNarrated, type Story } from "./story";

const MAX_SENTENCES_BACK = 4;
/** Honorifics, favours and hearsay all say that the subject is someone else now. */
const SIGNALS_SWITCH = /くれ|くださ|下さ|なさ[っいる]|いらっしゃ|おっしゃ|らし[いかく]|そう[だで]|という$/;

/** One person is the subject, and then another is, whom the sentence does not name. */
export function findSilentSwitch(resolution: Resolution, story: Story): Finding | undefined {
  const { subject, confidence, predicate, sentence } = resolution;
  if (!isNarrated(resolution) || confidence < DEFAULT_MIN_CONFIDENCE) return undefined;
  // Japanese goes back to its narrator without a word.
  if (!story.isPerson(subject) || personOf(subject)) return undefined;
  if (SIGNALS_SWITCH.test(story.wordsAt(predicate))) return undefined;
  const mention = story.lastMention(subject, sentence);
  if (!mention || mention.start >= sentence.start) return undefined;

  const acts = story
    .actsBefore(predicate, MAX_SENTENCES_BACK)
    .filter((act) => story.isPerson(act.subject));
  const [previous] = acts;
  if (!previous || previous.confidence < DEFAULT_MIN_CONFIDENCE) return undefined;
  // Nor is a return to the topic any switch.
  const topic = acts.find((act) => act.isStated && story.isTopic(act.subject)) ?? previous;
  if (![previous, topic].every((act) => areDistinct(subject, act.subject, false))) return undefined;
  return { check: "silentSwitch", resolution, previous: previous.subject };
}

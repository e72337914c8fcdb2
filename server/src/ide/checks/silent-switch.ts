import { areDistinct } from "../../project/ambiguity";
import { DEFAULT_MIN_CONFIDENCE } from "../../subjects/calibration";
import type { Resolution } from "../../subjects/resolution";
import { isClear, isNarrated, showsViewpoint } from "./cues";
import type { Finding } from "./finding";
import type { Act, Story } from "./story";

const MAX_SENTENCES_BACK = 4;
/** After any other ending, such as て, a change of subject is far likelier the model's slip. */
const ALLOWS_SWITCH = /(?:[とがば]|[ただ]ら|ので|から|のに|[てで]も|けれど|けど)$/;
/** What is only heard or guessed is plainly about someone else. */
const HEARSAY = /らし[いかく]|そう[だで]|はず/;

/** One person is the subject, and then another is, whom the sentence does not name. */
export function findSilentSwitch(resolution: Resolution, story: Story): Finding | undefined {
  const { subject, predicate, sentence } = resolution;
  if (!isNarrated(resolution) || !isClear(resolution)) return undefined;
  const mention = story.isThirdPerson(subject) && story.lastMention(subject, sentence);
  if (!mention || mention.start >= sentence.start) return undefined;
  const rest = story.wordsAt({ start: predicate.start, end: sentence.end });
  if (showsViewpoint(rest) || HEARSAY.test(rest)) return undefined;

  const acts = story.actsBefore(predicate, MAX_SENTENCES_BACK);
  const isOthers = (act: Act): boolean => areDistinct(subject, act.subject, false);
  const [last] = acts;
  if (last?.subject.kind !== "text" || !isOthers(last)) return undefined;
  if (last.confidence < DEFAULT_MIN_CONFIDENCE) return undefined;
  // A new sentence may well turn to someone just named, unless another has become the topic since.
  const takesOver = (act: Act): boolean =>
    act.isStated &&
    isOthers(act) &&
    story.particleOf(act.subject) === "は" &&
    act.sentence.start > mention.start;
  const isSwitch =
    last.sentence.start === sentence.start
      ? ALLOWS_SWITCH.test(story.wordsAt(last.predicate))
      : acts.some(takesOver);
  return isSwitch ? { check: "silentSwitch", resolution, previous: last.subject } : undefined;
}

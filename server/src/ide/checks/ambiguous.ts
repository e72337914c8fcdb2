import { areDistinct, rivalOf } from "../../project/ambiguity";
import type { Resolution, TextSubject } from "../../subjects/resolution";
import { VIEWPOINTS } from "../../subjects/viewpoints";
import { isNarrated, showsViewpoint } from "./cues";
import type { Finding } from "./finding";
import type { Story } from "./story";

/** A reader weighs only those who were named in the last few sentences. */
const MAX_SENTENCES_BACK = 4;
/** Below this for the two together, the model is lost rather than torn. */
const MIN_TOTAL = 0.75;
/** Such a sentence finishes one that began, with its subject, before the quotation. */
const AFTER_QUOTATION = /^(?:「[^」]*」\s*)?と[、言云い]/;

/** Two people are at hand, either could be the subject, and the sentence names nobody. */
export function findAmbiguity(resolution: Resolution, story: Story): Finding | undefined {
  const { subject, confidence, predicate, sentence } = resolution;
  const rival = isNarrated(resolution) ? rivalOf(resolution) : undefined;
  if (!rival || confidence + rival.confidence < MIN_TOTAL) return undefined;
  const hasClue =
    story.peopleIn(sentence).length > 0 ||
    showsViewpoint(story.wordsAt(predicate)) ||
    AFTER_QUOTATION.test(story.wordsAt(sentence));
  if (hasClue) return undefined;

  const two = [subject, rival.subject]
    .filter((person) => story.isThirdPerson(person))
    .flatMap((person) => story.lastMention(person, sentence) ?? [])
    .filter((mention) => isAtHand(mention, resolution, story));
  if (two.length < 2 || isLedByOne(two, resolution, story)) return undefined;
  return { check: "ambiguous", resolution, rival: rival.subject };
}

/** Named lately, and not just in a title. A bare 彼 may well be the other of the two. */
function isAtHand(mention: TextSubject, { predicate }: Resolution, story: Story): boolean {
  return (
    story.sentencesBetween(mention, predicate) <= MAX_SENTENCES_BACK &&
    !/[\r\n]/.test(story.particleOf(mention)) &&
    !VIEWPOINTS.has(mention.entity ?? mention.label)
  );
}

/** A paragraph goes on about its stated subject, unless that has just dealt with the other. */
function isLedByOne(two: readonly TextSubject[], { predicate }: Resolution, story: Story): boolean {
  const lead = story.actsBefore(predicate, MAX_SENTENCES_BACK).find(({ isStated }) => isStated);
  if (!lead || !story.isOneParagraph(lead.predicate, predicate)) return false;
  const [other, third] = two.filter((mention) => areDistinct(mention, lead.subject, false));
  if (!other || third) return !other;
  return other.start < lead.sentence.start || !/[をにと]/.test(story.particleOf(other));
}

import { at, range } from "../support/arrays";
import type { Analysis, NounMention, Statement } from "./analysis";
import type { Candidate } from "./candidates";
import type { Choice, Decoder } from "./decoder";
import type { Discourse } from "./discourse";
import type { Belief } from "./entities";
import { predicationAt, voiceOf } from "./predication";
import { partyIn } from "./referents";
import type { Reading, Resolution, TextSubject } from "./resolution";
import { subjectOf, textSubjectOf } from "./subject-label";
import type { ScoredWindow } from "./window";

/** What a window's focus comes to, once it is decoded. Offsets are into the window. */
export function outcomeOf(window: ScoredWindow, decode: Decoder, withEvidence: boolean): Analysis {
  const choices = decode(window, window.beliefs);
  const resolutions: Resolution[] = [];
  const statements: Statement[] = [];
  for (const [index, belief] of window.beliefs.entries()) {
    const resolution = resolutionOf(window, belief, at(choices, index), withEvidence);
    if (resolution) resolutions.push(resolution);
    else statements.push(...statementsOf(window, belief));
  }
  return { resolutions, statements, mentions: mentionsOf(window) };
}

function resolutionOf(
  window: ScoredWindow,
  belief: Belief,
  choices: readonly Choice[],
  withEvidence: boolean,
): Resolution | undefined {
  const { sentences, discourse, explain } = window;
  const [chosen, rival] = choices;
  if (!chosen) return undefined;
  const readingOf = ({ candidate, confidence }: Choice): Reading => ({
    subject: {
      ...subjectOf(sentences, discourse, candidate),
      ...entityOf(window, candidate, belief.predicate),
    },
    confidence,
  });
  return {
    ...predicationAt(discourse, belief.predicate),
    ...readingOf(chosen),
    alternatives: choices.slice(1).map(readingOf),
    ...(withEvidence && explain && rival && { evidence: explain(belief, chosen, rival) }),
  };
}

function statementsOf(window: ScoredWindow, belief: Belief): Statement[] {
  if (!belief.statedSubject) return [];
  const { phrase, chance: confidence } = belief.statedSubject;
  const subject = nounAt(window, phrase);
  return [{ ...predicationAt(window.discourse, belief.predicate), subject, confidence }];
}

function mentionsOf(window: ScoredWindow): NounMention[] {
  const { discourse, focus } = window;
  return range(focus.start, focus.end).flatMap((index) => {
    const own = at(discourse, index);
    const { mention } = own;
    if (!mention) return [];
    return {
      ...nounAt(window, index),
      ...voiceOf(own),
      ...(mention.person && { isPerson: true }),
    };
  });
}

function nounAt(window: ScoredWindow, phrase: number): TextSubject {
  const { sentences, discourse } = window;
  return { ...textSubjectOf(sentences, discourse, phrase), ...entityOf(window, phrase, phrase) };
}

/** A transcript's name for a candidate, or else the best in its chain, when that is another word. */
function entityOf(
  { sentences, discourse, chains }: ScoredWindow,
  candidate: Candidate,
  phrase: number,
): Pick<TextSubject, "entity"> {
  const labelled = nameInTranscript(discourse, candidate, phrase);
  if (labelled !== undefined) return { entity: labelled };
  const name = chains.chainOf(candidate, phrase)?.name;
  const own = typeof candidate === "number" ? at(discourse, candidate).mention?.name : undefined;
  if (name === undefined || at(discourse, name).mention?.name === own) return {};
  return { entity: textSubjectOf(sentences, discourse, name).label };
}

function nameInTranscript(
  discourse: Discourse,
  candidate: Candidate,
  phrase: number,
): string | undefined {
  const place = at(discourse, typeof candidate === "number" ? candidate : phrase);
  const party = typeof candidate === "number" ? partyIn(place) : candidate;
  // Words that the speaker quotes are someone else's.
  if (place.depth > 1) return undefined;
  return party === "author" || party === "reader" ? place.parties?.[party] : undefined;
}

import { at, range } from "../support/arrays";
import type { Analysis, NounMention, Statement } from "./analysis";
import type { Choice, Decoder } from "./decoder";
import type { Belief } from "./entities";
import { predicationAt } from "./predication";
import type { Reading, Resolution } from "./resolution";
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
  { sentences, discourse, explain }: ScoredWindow,
  belief: Belief,
  choices: readonly Choice[],
  withEvidence: boolean,
): Resolution | undefined {
  const [chosen, rival] = choices;
  if (!chosen) return undefined;
  const readingOf = ({ candidate, confidence }: Choice): Reading => ({
    subject: subjectOf(sentences, discourse, candidate),
    confidence,
  });
  return {
    ...predicationAt(discourse, belief.predicate),
    ...readingOf(chosen),
    alternatives: choices.slice(1).map(readingOf),
    ...(withEvidence && explain && rival && { evidence: explain(belief, chosen, rival) }),
  };
}

function statementsOf({ sentences, discourse }: ScoredWindow, belief: Belief): Statement[] {
  if (!belief.statedSubject) return [];
  const { phrase, chance: confidence } = belief.statedSubject;
  const subject = textSubjectOf(sentences, discourse, phrase);
  return [{ ...predicationAt(discourse, belief.predicate), subject, confidence }];
}

function mentionsOf({ sentences, discourse, focus }: ScoredWindow): NounMention[] {
  return range(focus.start, focus.end).flatMap((index) => {
    const { mention, turn } = at(discourse, index);
    if (!mention) return [];
    return { ...textSubjectOf(sentences, discourse, index), quoted: turn > 0 };
  });
}

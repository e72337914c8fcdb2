import { at, range } from "../support/arrays";
import type { Span } from "../text/span";
import { DEFAULT_MIN_CONFIDENCE } from "./calibration";
import { type Candidate, candidatesFor } from "./candidates";
import type { Choice, Decoder } from "./decoder";
import { buildDiscourse, type Discourse, type ParsedSentence } from "./discourse";
import type { Belief } from "./entities";
import { predicateSpan } from "./predication";
import type { Subject } from "./resolution";
import { subjectOf } from "./subject-label";
import type { ScoredWindow } from "./window";

/** One thing that a person could say of a predicate. */
export interface Proposal {
  readonly verdict: "omitted" | "stated" | "subjectless";
  /** Only an omitted subject is named. */
  readonly subject?: Subject;
  /** Absent when the network was not asked. */
  readonly confidence?: number;
}

/** A phrase that may be a predicate, put to a person whatever the network thinks of it. */
export interface Prompt {
  readonly predicate: Span;
  readonly proposals: readonly Proposal[];
}

/** One for each digit key. */
const MAX_PROPOSALS = 9;

/** Each prompt has the network's answer first, then other subjects from the likeliest down. */
export function rankedPrompts(window: ScoredWindow, decode: Decoder): Prompt[] {
  const choices = decode(window, window.beliefs);
  return window.beliefs.map((belief, index) => ({
    predicate: predicateSpan(window.discourse, belief.predicate),
    proposals: rank(window, belief, at(choices, index)).slice(0, MAX_PROPOSALS),
  }));
}

/** The same predicates, each with the nearest nouns. The network has no part in these. */
export function blindPrompts(sentences: readonly ParsedSentence[], focus: Span): Prompt[] {
  const discourse = buildDiscourse(sentences);
  return range(0, discourse.length).flatMap((index) => {
    const { isPredicate, sentence } = at(discourse, index);
    if (!isPredicate || sentence < focus.start || sentence >= focus.end) return [];
    const proposals = nearestNouns(discourse, index).map((noun): Proposal => ({
      verdict: "omitted",
      subject: subjectOf(sentences, discourse, noun),
    }));
    return { predicate: predicateSpan(discourse, index), proposals };
  });
}

/** Moves every span, as from a window to its document. */
export function relocatePrompt(prompt: Prompt, locate: (span: Span) => Span): Prompt {
  const move = (proposal: Proposal): Proposal =>
    proposal.subject?.kind === "text"
      ? { ...proposal, subject: { ...proposal.subject, ...locate(proposal.subject) } }
      : proposal;
  return { predicate: locate(prompt.predicate), proposals: prompt.proposals.map(move) };
}

function rank(window: ScoredWindow, belief: Belief, readings: readonly Choice[]): Proposal[] {
  const { sentences, discourse } = window;
  const others = belief.entities
    .filter(({ pair }) => readings.every((reading) => reading.pair !== pair))
    .sort((a, b) => b.omitted - a.omitted)
    .map((entity) => ({ ...entity, confidence: entity.omitted }));
  const subjects = [...readings, ...others].map(({ candidate, confidence }): Proposal => {
    return { verdict: "omitted", subject: subjectOf(sentences, discourse, candidate), confidence };
  });

  const none = Math.max(0, 1 - belief.omitted - belief.stated);
  const confidence = Math.max(belief.stated, none);
  // The answer must not contradict a hint that stands beside the predicate.
  const hasHint = (readings[0]?.confidence ?? 0) >= DEFAULT_MIN_CONFIDENCE;
  if (hasHint || belief.omitted >= confidence) return subjects;
  return [{ verdict: belief.stated >= none ? "stated" : "subjectless", confidence }, ...subjects];
}

/** The last mention of each name before a predicate, nearest first. */
function nearestNouns(discourse: Discourse, predicate: number): Candidate[] {
  const byName = new Map<string | undefined, number>();
  for (const candidate of candidatesFor(discourse, predicate).reverse()) {
    if (typeof candidate !== "number" || candidate > predicate) continue;
    const name = at(discourse, candidate).mention?.name;
    if (!byName.has(name)) byName.set(name, candidate);
  }
  return [...byName.values()].slice(0, MAX_PROPOSALS);
}

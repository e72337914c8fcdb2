import type { Resolution, TextSubject } from "../subjects/resolution";
import { contains, type Span } from "../text/span";
import { hintText } from "../subjects/labels";

export interface HintSettings {
  readonly minConfidence: number;
  /** These two kinds say little, so each can be hidden. */
  readonly hints: { readonly someone: boolean; readonly something: boolean };
}

export interface Hint {
  /** Just before the predicate. */
  readonly offset: number;
  readonly text: string;
  /** Absent when the subject is outside the text. */
  readonly antecedent?: Span;
  readonly resolution: Resolution;
}

/** A predicate with the mention of its subject, by the model or by a person. */
export interface Link {
  readonly predicate: Span;
  readonly antecedent: Span | undefined;
}

export function isShown({ subject, confidence }: Resolution, settings: HintSettings): boolean {
  const isVague = subject.kind === "someone" || subject.kind === "something";
  return confidence >= settings.minConfidence && (!isVague || settings.hints[subject.kind]);
}

/** The hints that stand within a span. */
export function hintsIn(resolutions: readonly Resolution[], span: Span): Hint[] {
  return resolutions
    .filter(({ predicate }) => contains(span, predicate.start))
    .map((resolution) => ({
      offset: resolution.predicate.start,
      text: hintText(resolution.subject, resolution.quoted),
      antecedent: antecedentOf(resolution),
      resolution,
    }));
}

export function resolutionAt(
  resolutions: readonly Resolution[],
  offset: number,
): Resolution | undefined {
  return resolutions.find(({ predicate }) => contains(predicate, offset));
}

export function linkOf(resolution: Resolution): Link {
  return { predicate: resolution.predicate, antecedent: antecedentOf(resolution) };
}

/**
 * From a predicate, its antecedent. From an antecedent, itself: an editor follows a hint's link by
 * asking for the definition at the link's start, which may also lie in a predicate (書くこと).
 */
export function definitionAt(links: readonly Link[], offset: number): Span | undefined {
  const antecedents = links.flatMap(({ antecedent }) => antecedent ?? []);
  const linked = antecedents.find(({ start }) => start === offset);
  if (linked) return linked;
  const link = links.find(({ predicate }) => contains(predicate, offset));
  return link ? link.antecedent : antecedents.find((span) => contains(span, offset));
}

function antecedentOf({ subject }: Resolution): TextSubject | undefined {
  return subject.kind === "text" ? subject : undefined;
}

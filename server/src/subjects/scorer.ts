import type { Span } from "../text/span";
import type { Discourse, ParsedSentence } from "./discourse";
import type { Belief, Entity } from "./entities";
import type { Evidence } from "./resolution";
import type { Question } from "./window-inputs";

/** Says what a model believes of a window's predicates. It neither calibrates nor chooses. */
export interface Scorer<Encoding = unknown> {
  /** The work on one passage that every window with that passage can share. */
  encode(sentences: readonly ParsedSentence[]): Promise<Encoding>;
  assess(inquiry: Inquiry<Encoding>): Promise<Assessment>;
}

export interface Inquiry<Encoding> {
  readonly discourse: Discourse;
  /** Never empty. */
  readonly questions: readonly Question[];
  /** One for each passage that the discourse lies in. */
  readonly encodings: readonly Encoding[];
  /** Which of those passages' phrases the discourse is. */
  readonly phrases: Span;
}

export interface Assessment {
  /** One for each question. */
  readonly beliefs: readonly Belief[];
  /** Absent when nothing was asked. */
  readonly explain?: Explainer;
}

export type Explainer = (belief: Belief, chosen: Entity, rival: Entity) => Evidence;

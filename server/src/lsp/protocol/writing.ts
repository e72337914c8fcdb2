// Writing. A request that fails has the code RequestFailed, and a message for the user.
// Highlights, definitions, references and the quick fix are standard LSP.
import type { DecideParams } from "./labelling";
import type { Position, Range } from "./places";

/** `CorrectionsParams` to `Corrections`, or to null if the sentence there has no predicate. */
export const CORRECTIONS_REQUEST = "shugo/corrections";

/**
 * `EntitiesParams` to `Entities`, or to null for a document that is not analysed. It waits for the
 * whole document, reports progress to `workDoneToken`, and can be cancelled. If the text changes
 * meanwhile, it fails with ContentModified.
 */
export const ENTITIES_REQUEST = "shugo/entities";

/** The values of the setting `shugo.hints.mode`. */
export const HINT_MODES = ["all", "nonObvious", "ambiguous"] as const;
export type HintMode = (typeof HINT_MODES)[number];
export const DEFAULT_HINT_MODE: HintMode = "all";

export interface CorrectionsParams {
  /** Of an open document. */
  readonly uri: string;
  /** On a predicate, or else before or after one in its sentence. */
  readonly position: Position;
}

export interface Corrections {
  readonly predicate: { readonly range: Range; readonly text: string };
  /** In the order to show them, which keeps each kind together. */
  readonly corrections: readonly Correction[];
}

/**
 * `reading` is one of the model's, best first. `cast` is a character, `nearby` another noun and
 * `outside` a subject outside the text. `none` says that no subject is omitted, and `undo` takes
 * back the user's correction.
 */
export type CorrectionKind = "reading" | "cast" | "nearby" | "outside" | "none" | "undo";

export interface Correction {
  readonly kind: CorrectionKind;
  /** Plain text, as is `detail`, with Shugo's own words in the interface language. */
  readonly label: string;
  /** A gloss, or the words around the mention. */
  readonly detail?: string;
  /** The model's, from 0 to 1. */
  readonly confidence?: number;
  /** The mention. */
  readonly range?: Range;
  /** This is what stands now. */
  readonly current?: true;
  /** For `DECIDE_REQUEST`, as a correction is a decision like any other. */
  readonly params: DecideParams;
}

export interface EntitiesParams {
  /** Of an open document. */
  readonly uri: string;
  readonly workDoneToken?: number | string;
}

/** Who does what. */
export interface Entities {
  /** Of the text that the ranges count. */
  readonly version: number;
  /** The busiest first. */
  readonly entities: readonly Entity[];
}

export interface Entity {
  /** The same from one version of the text to the next. */
  readonly id: string;
  /** Plain text, as are all strings here. */
  readonly name: string;
  /** The other words that stand for it, the commonest first. */
  readonly aliases: readonly string[];
  /** A character's English name and pronoun, or "I/we" for the author. */
  readonly gloss?: string;
  readonly kind: "cast" | "text" | "outside";
  /** The predicates that it is the subject of, in order. */
  readonly actions: readonly Action[];
}

export interface Action {
  readonly range: Range;
  /** The predicate, without markup or ruby. */
  readonly text: string;
  /** The end of its clause, predicate included, in about 30 characters. */
  readonly clause: string;
  /** Whether the text leaves the subject out. */
  readonly omitted: boolean;
  /** How far through the document it stands, from 0 to 1. */
  readonly place: number;
}

// Labelling. A request that fails has the code RequestFailed, and a message for the user.

/**
 * `ReviewParams` to a `Review`. It reports progress to `workDoneToken`, and can be cancelled. An
 * adjudication first renews what is agreed in the gold file.
 */
export const REVIEW_REQUEST = "shugo/review";

/** `DecideParams` to null, once the change is on disk. */
export const DECIDE_REQUEST = "shugo/decide";

/** `{ uri }` of a document, open or not, to its `Progress`. */
export const PROGRESS_REQUEST = "shugo/reviewProgress";

/** `DiscardParams` to null, once the orphan's line is gone from the disk. */
export const DISCARD_REQUEST = "shugo/discardOrphan";

/** Half-open UTF-16 offsets into a document, as in an annotation file. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export type Verdict = "omitted" | "stated" | "subjectless" | "unsure";
export type Exophor = "author" | "reader" | "someone" | "something";
export type Referent = ({ readonly kind: "text" } & Span) | { readonly kind: Exophor };
export type Answer = Referent | { readonly kind: "joint"; readonly members: readonly Referent[] };

export interface Judgement {
  readonly verdict: Verdict;
  /** Each is acceptable. `omitted` has some, and `subjectless` none. */
  readonly answers: readonly Answer[];
}

export interface Decision extends Judgement {
  /** Whether the model's suggestion was shown. */
  readonly suggested: boolean;
  readonly note?: string;
}

export interface Choice extends Judgement {
  /** The model's. Absent in blind mode and in adjudication. */
  readonly confidence?: number;
  /** In adjudication, those who chose it. */
  readonly backers?: readonly { readonly annotator: string; readonly note?: string }[];
}

export type ReviewMode = "documentOrder" | "leastCertain" | "adjudication";

export interface ReviewParams {
  /** Of an open document. */
  readonly uri: string;
  readonly mode: ReviewMode;
  readonly workDoneToken?: number | string;
}

export interface Review {
  /** Of the text that the offsets count. */
  readonly version: number;
  /** Whose file holds the decisions: `gold` in adjudication. */
  readonly annotator: string;
  /** The choices are just the nearest nouns, so the first is no suggestion. */
  readonly blind: boolean;
  readonly items: readonly ReviewItem[];
}

export interface ReviewItem {
  readonly predicate: Span;
  /** Inside a quotation, the author is the speaker and the reader is the listener. */
  readonly quoted?: true;
  readonly choices: readonly Choice[];
  /** What a decision made from these choices must record. */
  readonly suggested: boolean;
  readonly decision?: Decision;
}

export interface DecideParams {
  readonly uri: string;
  /** If the document is no longer at this version, nothing is written. */
  readonly version: number;
  readonly annotator: string;
  readonly predicate: Span;
  /** Replaces any decision that overlaps the predicate. Null only removes. */
  readonly decision: Decision | null;
}

/** One for each annotation file, and for the user even before there is one. */
export type Progress = readonly AnnotatorProgress[];

export interface AnnotatorProgress {
  readonly annotator: string;
  /** The URI of the annotation file. */
  readonly file: string;
  readonly decided: number;
  /** Decided or not. Absent if the document is gone, or cannot be analysed. */
  readonly total?: number;
  readonly orphans: readonly Orphan[];
  /** Why the file cannot be read. Lines count from 1. */
  readonly problems: readonly { readonly line: number; readonly message: string }[];
}

export interface Orphan {
  /** Its line in the file, verbatim. */
  readonly json: string;
  /** What cannot be found, or `conflict` if another line decides the predicate otherwise. */
  readonly reason: "predicate" | "subject" | "conflict";
  /** The predicate, as it stood in the text. */
  readonly before: string;
  readonly text: string;
  readonly after: string;
}

export interface DiscardParams {
  /** As in `AnnotatorProgress` and `Orphan`. */
  readonly file: string;
  readonly json: string;
}

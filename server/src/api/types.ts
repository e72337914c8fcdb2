// The public contract. It imports nothing, so that its declarations stand alone.

export interface AnalyzeOptions {
  /**
   * The file that the text belongs to, which is not read. As on the command line, its extension
   * picks the format, and the nearest `shugo.json` and the decisions beside it apply.
   */
  readonly path?: string;
  /** By default, what `path` implies, or else `plain`. */
  readonly format?:
    "plain" | "markdown" | "mdx" | "html" | "latex" | "review" | "srt" | "vtt" | "xliff" | "po";
  /** From 0 to 1. Less certain hints are left out. */
  readonly minConfidence?: number;
  /** Whose decisions count first. */
  readonly annotator?: string;
  /** The folder of a model to use, in place of the installed one. */
  readonly model?: string;
  readonly decoder?: "greedy" | "ilp";
}

/** A line of `shugo analyze --json`, without its `id`. */
export interface AnalyzeResult {
  /** In the order of the text. */
  readonly hints: Hint[];
}

/** A predicate whose subject is omitted, with its best reading. */
export interface Hint extends Reading {
  readonly predicate: Span;
  /** Inside a quotation, the author is the speaker and the reader is the listener. */
  readonly quoted: boolean;
  /** The next best readings, best first. */
  readonly alternatives: Reading[];
  /** A person said so, not the model. */
  readonly decided?: true;
}

export interface Reading {
  readonly subject: Subject;
  /** The chance that it is right. Two readings can both be, as 筆者 and 私 are. */
  readonly confidence: number;
}

export type Subject = TextSubject | OutsideSubject;

export interface TextSubject extends Span, Naming {
  readonly kind: "text";
}

export interface OutsideSubject extends Naming {
  readonly kind: "author" | "reader" | "someone" | "something";
}

export interface Naming {
  /** What a hint shows: メロス, 筆者. */
  readonly label: string;
  /** Who it is, where a better name is known: メロス, for 彼. */
  readonly entity?: string;
}

/** Half-open, in UTF-16 code units: `text.slice(start, end)`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

import type { Span } from "../text/span";
import type { Predication, Voice } from "./predication";
import { relocate, relocatePredication, type Resolution, type TextSubject } from "./resolution";

/** What was found in a text or a part of one. Each list is in order. */
export interface Analysis {
  /** The predicates whose subject may be omitted, at any confidence. */
  readonly resolutions: readonly Resolution[];
  /** The other predicates that have a subject. */
  readonly statements: readonly Statement[];
  /** Every noun that could be a subject. */
  readonly mentions: readonly NounMention[];
}

/** A predicate with the subject that the text gives it. */
export interface Statement extends Predication {
  readonly subject: TextSubject;
  /** The network's own chance, not calibrated. */
  readonly confidence: number;
}

export interface NounMention extends TextSubject, Voice {
  /** A personal name, or a word such as 彼 or 私. */
  readonly isPerson?: true;
}

export const NO_ANALYSIS: Analysis = { resolutions: [], statements: [], mentions: [] };

export function joinAnalyses(parts: readonly Analysis[]): Analysis {
  return {
    resolutions: parts.flatMap(({ resolutions }) => resolutions),
    statements: parts.flatMap(({ statements }) => statements),
    mentions: parts.flatMap(({ mentions }) => mentions),
  };
}

/** Keeps the predicates and mentions whose own spans pass a test. */
export function filterAnalysis(analysis: Analysis, keeps: (span: Span) => boolean): Analysis {
  return {
    resolutions: analysis.resolutions.filter(({ predicate }) => keeps(predicate)),
    statements: analysis.statements.filter(({ predicate }) => keeps(predicate)),
    mentions: analysis.mentions.filter(keeps),
  };
}

/** Moves every span, as from a window to its document. */
export function relocateAnalysis(analysis: Analysis, locate: (span: Span) => Span): Analysis {
  return {
    resolutions: analysis.resolutions.map((resolution) => relocate(resolution, locate)),
    statements: analysis.statements.map((statement) => ({
      ...relocatePredication(statement, locate),
      subject: { ...statement.subject, ...locate(statement.subject) },
    })),
    mentions: analysis.mentions.map((mention) => ({ ...mention, ...locate(mention) })),
  };
}

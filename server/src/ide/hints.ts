import { rivalOf } from "../project/ambiguity";
import { isVague } from "../project/identity";
import type { Analysis } from "../subjects/analysis";
import { hintText, labelOf } from "../subjects/labels";
import type { Reading, Resolution } from "../subjects/resolution";
import { contains, type Span } from "../text/span";
import { antecedentOf } from "./clauses";
import { findObvious } from "./obvious";
import { findRedundant } from "./redundant";

export interface HintSettings {
  readonly minConfidence: number;
  readonly hints: {
    readonly mode: "all" | "nonObvious" | "ambiguous";
    /** These two kinds say little, so each can be hidden. */
    readonly someone: boolean;
    readonly something: boolean;
  };
}

export interface Hint {
  /** Just before the predicate. */
  readonly offset: number;
  /** One for each reading that it offers. */
  readonly parts: readonly HintPart[];
  readonly resolution: Resolution;
}

export interface HintPart {
  readonly text: string;
  /** Absent when the subject is outside the text. */
  readonly antecedent?: Span;
}

/** An unsure hint is of use if either of its readings is right, so it needs less confidence. */
const UNSURE_ALLOWANCE = 0.1;

/** Whether the editor speaks of it at all. The mode then says whether it is also drawn. */
export function isShown(resolution: Resolution, settings: HintSettings): boolean {
  const { subject, confidence, decided } = resolution;
  if (decided) return true;
  const isLikely =
    confidence + (rivalOf(resolution) ? UNSURE_ALLOWANCE : 0) >= settings.minConfidence;
  return isLikely && (!isVague(subject) || settings.hints[subject.kind]);
}

export function shownPart(analysis: Analysis, settings: HintSettings): Analysis {
  return { ...analysis, resolutions: analysis.resolutions.filter((it) => isShown(it, settings)) };
}

/** The model's hints that stand within a span. What is obvious depends on the analysis around it. */
export function hintsIn(
  analysis: Analysis,
  span: Span,
  source: string,
  settings: HintSettings,
): Hint[] {
  const shown = shownPart(analysis, settings);
  const { mode } = settings.hints;
  const obvious = mode === "nonObvious" ? findObvious(shown, source) : undefined;
  const redundant = findRedundant(shown, source);
  const isDrawn = (resolution: Resolution): boolean =>
    !redundant.has(resolution) &&
    (rivalOf(resolution) !== undefined || (mode !== "ambiguous" && !obvious?.has(resolution)));
  return shown.resolutions
    .filter((it) => !it.decided && contains(span, it.predicate.start) && isDrawn(it))
    .map((resolution) => ({
      offset: resolution.predicate.start,
      parts: partsOf(resolution),
      resolution,
    }));
}

export function resolutionAt(
  resolutions: readonly Resolution[],
  offset: number,
): Resolution | undefined {
  return resolutions.find(({ predicate }) => contains(predicate, offset));
}

/** (王が), or (王が? / メロスが?) when it is unsure. */
function partsOf(resolution: Resolution): HintPart[] {
  const { subject, quoted } = resolution;
  const antecedent = antecedentOf(resolution);
  const rival = rivalOf(resolution);
  if (!rival) return [{ text: hintText(subject, quoted), antecedent }];
  // Two readings are long enough without the 彼= of 彼=メロス.
  const nameOf = (it: Reading): string => it.subject.entity ?? labelOf(it.subject, quoted);
  return [
    { text: `(${nameOf(resolution)}が? / `, antecedent },
    { text: `${nameOf(rival)}が?)`, antecedent: antecedentOf(rival) },
  ];
}

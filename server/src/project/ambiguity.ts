import type { Reading, Resolution, Subject } from "../subjects/resolution";
import { identityOf } from "./identity";

/** A second reading is close when it is this likely, and this near the first. */
const MIN_RIVAL_CONFIDENCE = 0.2;
const MAX_LEAD = 0.3;

/** The close second reading that is really someone else. A decided predicate has none. */
export function rivalOf(resolution: Resolution): Reading | undefined {
  const { subject, confidence, alternatives, quoted } = resolution;
  return alternatives.find(
    (other) =>
      other.confidence >= Math.max(MIN_RIVAL_CONFIDENCE, confidence - MAX_LEAD) &&
      areDistinct(subject, other.subject, quoted),
  );
}

/** Whether two subjects cannot be two words for the same one. */
export function areDistinct(a: Subject, b: Subject, quoted: boolean): boolean {
  return identityOf(a, quoted) !== identityOf(b, quoted);
}

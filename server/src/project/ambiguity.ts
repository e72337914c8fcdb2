import type { Reading, Resolution, Subject } from "../subjects/resolution";
import { HONORIFIC } from "../subjects/roles";
import { identityOf } from "./identity";

/** A second reading is close when it is this likely, and this near the first. */
const MIN_RIVAL_CONFIDENCE = 0.2;
const MAX_LEAD = 0.3;
/** Readings that exclude each other share one certainty. Well past that, both are right. */
const MAX_TOTAL = 1.2;

/** The close second reading that is really someone else. A decided predicate has none. */
export function rivalOf(resolution: Resolution): Reading | undefined {
  const { subject, confidence, alternatives, quoted } = resolution;
  return alternatives.find(
    (other) =>
      other.confidence >= Math.max(MIN_RIVAL_CONFIDENCE, confidence - MAX_LEAD) &&
      other.confidence + confidence <= MAX_TOTAL &&
      areDistinct(subject, other.subject, quoted),
  );
}

/** Whether two subjects are different ones, and not two words for one, as 70代男性 and 男性 are. */
export function areDistinct(a: Subject, b: Subject, quoted: boolean): boolean {
  if (identityOf(a, quoted) === identityOf(b, quoted)) return false;
  return !(shortens(a, b) || shortens(b, a));
}

/** One character is too little to go by: 父 is not 叔父. */
function shortens(short: Subject, long: Subject): boolean {
  if (short.kind !== "text" || long.kind !== "text") return false;
  const [part = "", whole = ""] = [short, long].map(({ label }) => label.replace(HONORIFIC, ""));
  return part.length > 1 && whole.endsWith(part);
}

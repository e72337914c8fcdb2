import { COLUMNS } from "../subjects/columns";
import type { Evidence, Resolution } from "../subjects/resolution";

/** Over the runner-up, BASE gives +2, SURFSEQ −0.75, DEPTREE +1 and the bias +0.5. */
export function evidenceWith(words = "を買った"): Evidence {
  const columns = COLUMNS.map(({ id, set }) => {
    const term = { BASE: 3, SURFSEQ: 0.75, DEPTREE: 1.25, PREDCONTEXT: 0.5 }[set];
    return { id, term, rivalTerm: set === "PREDCONTEXT" ? term : 1, words };
  });
  return { logit: 12.25, bias: 0.5, rivalBias: 0, columns };
}

/** Of 座った in 姉は切符を買った。座った。 */
export function resolutionWith(changes: Partial<Resolution> = {}): Resolution {
  return {
    predicate: { start: 9, end: 12 },
    clause: { start: 9, end: 12 },
    sentence: { start: 9, end: 13 },
    role: "main",
    subject: { kind: "text", start: 0, end: 1, label: "姉" },
    confidence: 0.93,
    quoted: false,
    alternatives: [
      { subject: { kind: "author" }, confidence: 0.04 },
      { subject: { kind: "text", start: 2, end: 4, label: "切符" }, confidence: 0.01 },
    ],
    evidence: evidenceWith(),
    ...changes,
  };
}

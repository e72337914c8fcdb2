import { labelOf } from "../../subjects/labels";
import type { Subject } from "../../subjects/resolution";
import type { Language } from "../../support/language";
import type { Span } from "../../text/span";
import type { Check, Finding } from "./finding";
import { say } from "./wording";

/** An antecedent that a finding points at. */
export interface Pointer {
  readonly span: Span;
  readonly message: string;
}

export function titleOf(check: Check, language: Language): string {
  return say(language, `${check}Title`);
}

/** Says why, in plain text that holds the document's words. */
export function messageOf(finding: Finding, language: Language): string {
  const { subject, quoted } = finding.resolution;
  const values = { subject: labelOf(subject, quoted) };
  if (finding.check === "distant") {
    return say(language, "distant", { ...values, sentences: String(finding.sentences) });
  }
  const other = finding.check === "ambiguous" ? finding.rival : finding.previous;
  return say(language, finding.check, { ...values, other: labelOf(other, quoted) });
}

/** The competing antecedents, but for those outside the text. */
export function pointersOf(finding: Finding, language: Language): Pointer[] {
  const { subject, quoted } = finding.resolution;
  const point = (key: Parameters<typeof say>[1], to: Subject): Pointer[] => {
    if (to.kind !== "text") return [];
    const message = say(language, key, { name: labelOf(to, quoted) });
    return [{ span: { start: to.start, end: to.end }, message }];
  };
  switch (finding.check) {
    case "ambiguous":
      return [...point("reading", subject), ...point("reading", finding.rival)];
    case "silentSwitch":
      return [...point("previous", finding.previous), ...point("present", subject)];
    case "distant":
      return point("mention", finding.mention);
  }
}

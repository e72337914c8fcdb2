import { labelOf } from "../../subjects/labels";
import type { Subject } from "../../subjects/resolution";
import type { Span } from "../../text/span";
import { type Language, speakerOf } from "../wording";
import type { Check, Finding } from "./finding";

const say = speakerOf({
  ambiguousTitle: { en: "Ambiguous subject", ja: "主語があいまい" },
  silentSwitchTitle: { en: "Silent change of subject", ja: "主語が断りなく交替" },
  distantTitle: { en: "Distant subject", ja: "主語が遠い" },
  ambiguous: {
    en: "The omitted subject could be 「{subject}」 or 「{other}」.",
    ja: "省略された主語が「{subject}」とも「{other}」とも読めます。",
  },
  silentSwitch: {
    en: "The subject changes from 「{other}」 to 「{subject}」, but is not stated.",
    ja: "主語が「{other}」から「{subject}」に替わっていますが、書かれていません。",
  },
  distant: {
    en: "The omitted subject, 「{subject}」, was last named {sentences} sentences back.",
    ja: "省略された主語「{subject}」が最後に出てくるのは、{sentences} 文前です。",
  },
  reading: { en: "One reading: {name}", ja: "主語の候補: {name}" },
  previous: { en: "The subject until here: {name}", ja: "直前までの主語: {name}" },
  present: { en: "The subject from here: {name}", ja: "ここからの主語: {name}" },
  mention: { en: "The last mention: {name}", ja: "最後に出てくる箇所: {name}" },
});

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

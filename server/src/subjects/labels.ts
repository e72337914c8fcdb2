import type { Exophor } from "./candidates";
import type { Subject } from "./resolution";

const EXOPHOR_LABELS: Readonly<Record<Exophor, { plain: string; quoted: string }>> = {
  author: { plain: "筆者", quoted: "話し手" },
  reader: { plain: "読者", quoted: "聞き手" },
  someone: { plain: "誰か", quoted: "誰か" },
  something: { plain: "何か", quoted: "何か" },
};

/** What a reader sees of a subject: メロス, 筆者, or 話し手 inside a quotation. */
export function labelOf(subject: Subject, quoted: boolean): string {
  if (subject.kind === "text") return subject.label;
  return EXOPHOR_LABELS[subject.kind][quoted ? "quoted" : "plain"];
}

/** The label with whom it stands for: 彼=メロス. A narrator is no 筆者, and has only a name. */
export function fullLabelOf(subject: Subject, quoted: boolean): string {
  const label = labelOf(subject, quoted);
  if (subject.kind === "author" && !quoted) return subject.entity ?? label;
  return subject.entity === undefined ? label : `${label}=${subject.entity}`;
}

/** The hint that stands before a predicate: (メロスが). */
export function hintText(subject: Subject, quoted: boolean): string {
  return `(${fullLabelOf(subject, quoted)}が)`;
}

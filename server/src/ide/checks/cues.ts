import { areDistinct } from "../../project/ambiguity";
import { DEFAULT_MIN_CONFIDENCE } from "../../subjects/calibration";
import type { Predication } from "../../subjects/predication";
import type { Resolution } from "../../subjects/resolution";

/** A check that says who the subject is must not pass the model's mistake off as the writer's. */
const MIN_LEAD = 0.35;

/** Honorifics and favours tell a reader whose act it is. */
const VIEWPOINT = /くれ[たてなまる]|くださ|下さ|なさ[っいる]|いらっしゃ|おっしゃ/;

/** Quotations and embedded clauses are asides, which a reader returns from. */
export function isNarrated({ quoted, role }: Predication): boolean {
  return !quoted && role !== "embedded";
}

export function isClear({ subject, confidence, alternatives, quoted }: Resolution): boolean {
  const second = alternatives.find((other) => areDistinct(subject, other.subject, quoted));
  return confidence >= Math.max(DEFAULT_MIN_CONFIDENCE, (second?.confidence ?? 0) + MIN_LEAD);
}

export function showsViewpoint(words: string): boolean {
  return VIEWPOINT.test(words);
}

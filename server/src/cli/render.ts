import { toHint } from "../api/hints";
import { hintText } from "../subjects/labels";
import type { Resolution } from "../subjects/resolution";
import { rewrite, verbatim } from "../text/prose";

/** The source with each hint written in before its predicate. */
export function withHints(source: string, resolutions: readonly Resolution[]): string {
  const hints = resolutions.map(({ predicate: { start }, subject, quoted }) => ({
    start,
    end: start,
    text: hintText(subject, quoted),
  }));
  const { text } = rewrite(verbatim(source), hints);
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

export function toJsonLine(id: string | number, resolutions: readonly Resolution[]): string {
  return `${JSON.stringify({ id, hints: resolutions.map(toHint) })}\n`;
}

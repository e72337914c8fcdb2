import { toHint } from "../api/hints";
import { hintText } from "../subjects/labels";
import type { Resolution } from "../subjects/resolution";

/** The source with each hint written in before its predicate. */
export function fillIn(source: string, resolutions: readonly Resolution[]): string {
  let text = "";
  let copied = 0;
  for (const { predicate, subject, quoted } of resolutions) {
    text += source.slice(copied, predicate.start) + hintText(subject, quoted);
    copied = predicate.start;
  }
  text += source.slice(copied);
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

export function toJsonLine(id: string | number, resolutions: readonly Resolution[]): string {
  return `${JSON.stringify({ id, hints: resolutions.map(toHint) })}\n`;
}

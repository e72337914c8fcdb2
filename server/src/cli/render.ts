import { hintText, labelOf } from "../subjects/labels";
import type { Reading, Resolution } from "../subjects/resolution";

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
  const hints = resolutions.map((resolution) => {
    const { predicate, quoted, alternatives, decided } = resolution;
    const describe = ({ subject, confidence }: Reading): object => ({
      subject: { ...subject, label: labelOf(subject, quoted) },
      confidence,
    });
    return { predicate, ...describe(resolution), quoted, alternatives: alternatives.map(describe), decided };
  });
  return `${JSON.stringify({ id, hints })}\n`;
}

import { labelOf } from "../subjects/labels";
import type { Reading, Resolution } from "../subjects/resolution";
import type * as api from "./types";

/** A resolution as the API and `shugo analyze --json` give it. */
export function toHint(resolution: Resolution): api.Hint {
  const { predicate, quoted, alternatives, decided } = resolution;
  const toReading = ({ subject, confidence }: Reading): api.Reading => ({
    subject: {
      ...(subject.kind === "text"
        ? { kind: subject.kind, start: subject.start, end: subject.end }
        : { kind: subject.kind }),
      label: labelOf(subject, quoted),
      ...(subject.entity !== undefined && { entity: subject.entity }),
    },
    confidence,
  });
  return {
    predicate,
    ...toReading(resolution),
    quoted,
    alternatives: alternatives.map(toReading),
    ...(decided && { decided }),
  };
}

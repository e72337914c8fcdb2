import type { Analysis } from "../../subjects/analysis";
import type { Resolution } from "../../subjects/resolution";
import { directivesIn } from "../../text/directives";
import type { Format } from "../../text/formats";
import { overlap, type Span } from "../../text/span";
import { findAmbiguity } from "./ambiguous";
import { findDistance } from "./distant";
import type { Check, Finding } from "./finding";
import { findSilentSwitch } from "./silent-switch";
import { Story } from "./story";

export interface CheckOptions {
  readonly source: string;
  readonly format: Format;
  /** Where several fire in one sentence, the first is reported. */
  readonly checks: readonly Check[];
  /** A check that names the subject does so only where a hint would. */
  readonly minConfidence?: number | undefined;
  /** The predicates of dismissed findings. */
  readonly dismissed?: readonly Span[];
}

const FINDERS: Readonly<Record<Check, (it: Resolution, story: Story) => Finding | undefined>> = {
  ambiguous: findAmbiguity,
  silentSwitch: findSilentSwitch,
  distant: findDistance,
};

/** The findings in a whole document, in order. A sentence has one at most, as one edit mends it. */
export function findingsIn(analysis: Analysis, options: CheckOptions): Finding[] {
  const { source, format, checks, minConfidence = 0, dismissed = [] } = options;
  const directives = directivesIn(source, format);
  const isWanted = ({ check, resolution: { predicate, confidence } }: Finding): boolean => {
    const directive = directives.findLast(
      ({ offset, names }) =>
        offset < predicate.start && (names.length === 0 || names.includes(check)),
    );
    return directive?.enables !== false && (check === "ambiguous" || confidence >= minConfidence);
  };
  const story = new Story(analysis, source);
  const bySentence = new Map<number, Finding>();
  for (const resolution of analysis.resolutions) {
    const { start } = resolution.sentence;
    if (bySentence.has(start)) continue;
    const finding = checks
      .flatMap((check) => FINDERS[check](resolution, story) ?? [])
      .find(isWanted);
    if (finding) bySentence.set(start, finding);
  }
  // These go last, so that settling one finding does not raise another in its sentence.
  return [...bySentence.values()].filter(
    ({ resolution: { decided, predicate } }) =>
      !decided && !dismissed.some((span) => overlap(span, predicate) > 0),
  );
}

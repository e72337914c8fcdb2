import { areDistinct } from "../../project/ambiguity";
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
  /** Where several fire on one predicate, the first is reported. */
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

/** The findings in a whole document, in order. */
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
  const findings: Finding[] = [];
  for (const resolution of analysis.resolutions) {
    const finding = checks
      .flatMap((check) => FINDERS[check](resolution, story) ?? [])
      .find((it) => isWanted(it) && !findings.some((earlier) => mends(earlier, it)));
    if (finding) findings.push(finding);
  }
  // These go last, so that settling one finding does not raise the next.
  return findings.filter(
    ({ resolution: { decided, predicate } }) =>
      !decided && !dismissed.some((span) => overlap(span, predicate) > 0),
  );
}

/** Whether writing in the subject of one finding would do away with a later one. */
function mends({ resolution: earlier }: Finding, later: Finding): boolean {
  if (earlier.sentence.start === later.resolution.sentence.start) return true;
  return (
    later.check === "distant" &&
    later.mention.start < earlier.predicate.start &&
    !areDistinct(earlier.subject, later.resolution.subject, false)
  );
}

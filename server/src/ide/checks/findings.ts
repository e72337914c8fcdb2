import type { Analysis } from "../../subjects/analysis";
import { directivesIn } from "../../text/directives";
import type { Format } from "../../text/formats";
import type { Span } from "../../text/span";
import { decisionAt } from "../../annotations/placement";
import { findAmbiguity } from "./ambiguous";
import { findDistance } from "./distant";
import type { Check, Finding } from "./finding";
import { findSilentSwitch } from "./silent-switch";
import { Story } from "./story";
import type { Resolution } from "../../subjects/resolution";

export interface CheckOptions {
  readonly source: string;
  readonly format: Format;
  /** Where several fire on one predicate, the first is reported. */
  readonly checks: readonly Check[];
  /** The predicates of dismissed findings, in order and apart. */
  readonly dismissed: readonly { readonly predicate: Span }[];
}

type Finder = (resolution: Resolution, story: Story) => Finding | undefined;

const FINDERS: Readonly<Record<Check, Finder>> = {
  ambiguous: findAmbiguity,
  silentSwitch: findSilentSwitch,
  distant: findDistance,
};

/** The findings in a whole document, in order. */
export function findingsIn(analysis: Analysis, options: CheckOptions): Finding[] {
  const { source, format, checks, dismissed } = options;
  const directives = directivesIn(source, format);
  const isOnAt = (check: Check, { start }: Span): boolean =>
    directives.findLast(
      ({ offset, names }) => offset < start && (names.length === 0 || names.includes(check)),
    )?.enables ?? true;
  const story = new Story(analysis, source);
  return analysis.resolutions.flatMap((resolution) => {
    const { decided, predicate } = resolution;
    if (decided || decisionAt(dismissed, predicate)) return [];
    return checks
      .flatMap((check) => FINDERS[check](resolution, story) ?? [])
      .filter(({ check }) => isOnAt(check, predicate))
      .slice(0, 1);
  });
}

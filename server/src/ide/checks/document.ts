import { AnchoredText } from "../../annotations/anchors";
import type { Config } from "../../project/config-schema";
import { storedDismissals } from "../../project/stored-dismissals";
import type { Analysis } from "../../subjects/analysis";
import type { Format } from "../../text/formats";
import { CHECKS, type Finding } from "./finding";
import { findingsIn } from "./findings";

export interface CheckedDocument {
  /** Absent unless it is a file. */
  readonly path?: string | undefined;
  readonly source: string;
  readonly format: Format;
  readonly config: Pick<Config, "checks">;
  readonly minConfidence?: number;
  /** With people's decisions and the cast's names. */
  readonly analysis: Analysis;
}

/** The findings that nobody has dismissed, of every check that the configuration leaves on. */
export async function checkDocument(document: CheckedDocument): Promise<Finding[]> {
  const { path, source, format, config, minConfidence, analysis } = document;
  const checks = CHECKS.filter((check) => config.checks[check] !== false);
  const dismissed = await storedDismissals(path, new AnchoredText(source));
  return findingsIn(analysis, { source, format, checks, minConfidence, dismissed });
}

import { rivalOf } from "../../project/ambiguity";
import type { Config } from "../../project/config-schema";
import type { Analysis } from "../../subjects/analysis";
import type { Format } from "../../text/formats";
import type { Finding } from "./finding";

export interface CheckedDocument {
  /** Absent unless it is a file. */
  readonly path?: string | undefined;
  readonly source: string;
  readonly format: Format;
  readonly config: Config;
  /** With people's decisions and the cast's names. */
  readonly analysis: Analysis;
}

/** The findings in order, of every check that the configuration does not switch off. */
export function checkDocument({ config, analysis }: CheckedDocument): Promise<Finding[]> {
  const findings = analysis.resolutions.flatMap((resolution): Finding[] => {
    const rival = config.checks.ambiguous === false ? undefined : rivalOf(resolution);
    return rival ? [{ check: "ambiguous", resolution, rival: rival.subject }] : [];
  });
  return Promise.resolve(findings);
}

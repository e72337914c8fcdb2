import type { Resolution } from "../../subjects/resolution";
import { removeMarkup } from "../../text/formats";
import { positionsIn } from "../../text/positions";
import { checkDocument, type CheckedDocument } from "../checks/document";
import type { Finding } from "../checks/finding";
import { Excerpts } from "../excerpts";

/** What a report says of one document. */
export interface DocumentReport {
  readonly name: string;
  /** As its writer spelt it, one paragraph a line. */
  readonly excerpts: Excerpts;
  readonly minConfidence: number;
  /** In order. */
  readonly entries: readonly Entry[];
}

/** A predicate whose omitted subject is sure enough, or is the matter of a finding. */
export interface Entry {
  readonly resolution: Resolution;
  readonly finding: Finding | undefined;
  /** In the source, from 1. */
  readonly line: number;
}

export async function reportOn(
  document: CheckedDocument & { readonly minConfidence: number },
  name: string,
): Promise<DocumentReport> {
  const { source, format, analysis, minConfidence } = document;
  const findings = new Map(
    (await checkDocument(document)).map((it) => [it.resolution.predicate.start, it]),
  );
  const positionAt = positionsIn(source);
  const entries = analysis.resolutions.flatMap((resolution) => {
    const { start } = resolution.predicate;
    const finding = findings.get(start);
    if (!finding && resolution.confidence < minConfidence) return [];
    return { resolution, finding, line: positionAt(start).line };
  });
  return {
    name,
    excerpts: new Excerpts(await removeMarkup(source, format)),
    minConfidence,
    entries,
  };
}

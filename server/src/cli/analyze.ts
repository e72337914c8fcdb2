import { type DocumentOptions, forEachDocument } from "./documents";
import { print } from "./output";
import { toJsonLine, withHints } from "./render";

export interface AnalyzeOptions extends DocumentOptions {
  readonly json?: true;
}

/** Prints each document's hints, in order. */
export async function analyze(paths: readonly string[], options: AnalyzeOptions): Promise<void> {
  const asJson = options.json ?? options.jsonl;
  await forEachDocument(paths, options, async (document) => {
    const { id, place, source, analysis, minConfidence, isOneOfMany } = document;
    const hints = analysis.resolutions.filter(({ confidence }) => confidence >= minConfidence);
    const heading = isOneOfMany ? `==> ${place} <==\n` : "";
    await print(asJson ? toJsonLine(id, hints) : heading + withHints(source, hints));
  });
}

import * as z from "zod";
import { DECODERS } from "../analysis/decoders";
import { FORMATS } from "../text/formats";
import { analyzeText } from "./document";
import { toHint } from "./hints";
import type { AnalyzeOptions, AnalyzeResult } from "./types";

export type * from "./types";

/** Callers need not be typed. It fails to compile if the public types drift from the real lists. */
const argumentsSchema = z.object({
  text: z.string(),
  options: z.strictObject({
    path: z.string().optional(),
    format: z.enum(FORMATS).optional(),
    minConfidence: z.number().min(0).max(1).optional(),
    annotator: z.string().optional(),
    model: z.string().optional(),
    decoder: z.enum(DECODERS).optional(),
  }) satisfies z.ZodType<AnalyzeOptions>,
});

/**
 * Finds the subjects that a Japanese text leaves out. The first call loads the model.
 *
 * Rejects with a `TypeError` for a bad argument, an error named `InputError` for a text past a
 * limit or a bad file that `path` brings, and one named `SetupError` for a bad model.
 */
export async function analyze(text: string, options: AnalyzeOptions = {}): Promise<AnalyzeResult> {
  const { error } = argumentsSchema.safeParse({ text, options });
  if (error) throw new TypeError(z.prettifyError(error));
  const { analysis, minConfidence } = await analyzeText(text, options);
  const shown = analysis.resolutions.filter(({ confidence }) => confidence >= minConfidence);
  return { hints: shown.map(toHint) };
}

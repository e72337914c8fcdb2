import { normalizeCharacters } from "./characters";
import { type Prose, verbatim } from "./prose";

export type Format = "plain";

/** A document's prose: no markup, one spelling of each character, and one paragraph a line. */
export function readProse(source: string, _format: Format): Promise<Prose> {
  return Promise.resolve(normalizeCharacters(verbatim(source)));
}

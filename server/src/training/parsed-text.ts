import { buildDiscourse, type Discourse } from "../subjects/discourse";
import { at } from "../support/arrays";
import type { Parser } from "../syntax/types";
import { readProse } from "../text/formats";
import { splitSentences } from "../text/sentences";
import { shift } from "../text/span";
import type { Locator } from "./labels";

export interface ParsedText {
  readonly discourse: Discourse;
  readonly locate: Locator;
}

/** A short plain text as one discourse, with no passages or windows. */
export async function parseText(parse: Parser, text: string): Promise<ParsedText> {
  const prose = await readProse(text, "plain");
  const sentences = splitSentences(prose.text).map((s) => ({ ...s, phrases: parse(s.text) }));
  const discourse = buildDiscourse(sentences);
  const locate: Locator = (phrase, span) =>
    prose.toSource(shift(span, at(sentences, at(discourse, phrase).sentence).start));
  return { discourse, locate };
}

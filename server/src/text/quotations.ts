import { CLOSING_QUOTES, OPENING_QUOTES } from "./sentences";

/** Bounds the work in a text that is all one line. */
const MAX_QUOTATION_LENGTH = 1000;

/**
 * Whether a quotation is open at an offset, in its own line. It only chooses between 筆者 and
 * 話し手 for a decision, which may lie where the analysis has found nothing.
 */
export function isQuoted(source: string, offset: number): boolean {
  let closed = 0;
  for (let i = offset - 1; i >= Math.max(0, offset - MAX_QUOTATION_LENGTH); i--) {
    const character = source.charAt(i);
    if (character === "\n") break;
    if (CLOSING_QUOTES.includes(character)) closed++;
    if (OPENING_QUOTES.includes(character) && closed-- === 0) return true;
  }
  return false;
}

import { endsClosed, endsMidSentence, endsSpeech, isListItem, isPunctuated } from "../endings";
import { type Prose, type Replacement, rewrite } from "../prose";
import type { Span } from "../span";
import { partsSpeakers } from "../speaker-labels";

/** The end of a block, which no sentence crosses. */
export const PARAGRAPH_BREAK = "\u2029";
/** A break that readers see, such as `<br>`. Only a sentence that is plainly unfinished crosses it. */
export const LINE_BREAK = "\u2028";

/** A line without the white space around it; the dot matches neither kind of break. */
const LINE = /\S(?:.*\S)?/g;

interface Line extends Span {
  readonly text: string;
}

/**
 * Leaves one paragraph a line. In markup a line feed is only a wrap, unless no stop follows in its
 * paragraph: such lines are a list or a chat.
 */
export function joinLines(prose: Prose): Prose {
  const lines = Array.from(prose.text.matchAll(LINE), ({ 0: text, index }): Line => ({
    start: index,
    end: index + text.length,
    text,
  }));
  const gaps: Replacement[] = [];
  let below: Line = { start: prose.text.length, end: prose.text.length, text: "" };
  let stopFollows = false;
  for (const line of lines.toReversed()) {
    const gap = prose.text.slice(line.end, below.start);
    const isWrap =
      /^[ \t]*\n[ \t]*$/.test(gap) || (/^\n\u3000+$/.test(gap) && !endsClosed(line.text));
    const joins: boolean =
      !gap.includes(PARAGRAPH_BREAK) &&
      !isListItem(below.text) &&
      !partsSpeakers(line.text, below.text) &&
      !endsSpeech(prose.text, line.end, below.text) &&
      ((isWrap && stopFollows) || (endsMidSentence(line.text) && !below.text.startsWith("「")));
    gaps.push({ start: line.end, end: below.start, text: joins ? joint(line, below) : "\n" });
    stopFollows = (joins && stopFollows) || isPunctuated(line.text);
    below = line;
  }
  gaps.push({ start: 0, end: below.start, text: "" });
  return rewrite(prose, gaps.reverse());
}

function joint(above: Line, below: Line): string {
  return /[!-~]{2}/.test(above.text.slice(-1) + below.text.charAt(0)) ? " " : "";
}

import { at } from "../support/arrays";
import { InputError } from "../text/errors";
import type { Span } from "../text/span";

/** One line of a `.ann` file, such as `R1⇥Subject Arg1:T1 Arg2:T2`. */
export interface Standoff {
  readonly line: number;
  readonly id: string;
  readonly type: string;
  readonly fields: readonly string[];
  /** What follows the second tab: a span's text, or a note. */
  readonly text: string;
}

const LINE = /^([TREAMN#*]\S*)\t([^\s]+) ?([^\t]*)(?:\t(.*))?$/s;

export function parseStandoff(source: string): Standoff[] {
  return source.split(/\r\n?|\n/).flatMap((content, index) => {
    if (content.trim() === "") return [];
    const [, id, type, fields = "", text = ""] = LINE.exec(content) ?? [];
    if (!id || !type)
      throw new InputError(`Line ${index + 1} is not brat standoff: an id, a tab and a type.`);
    return { line: index + 1, id, type, fields: fields.split(" ").filter(Boolean), text };
  });
}

/**
 * Each text-bound annotation's span in UTF-16, by its id. Tools differ on whether a BOM and the CR
 * of a CRLF count, so the counting is the one under which every span has the text that it quotes.
 */
export function locateSpans(annotations: readonly Standoff[], text: string): Map<string, Span> {
  const bound = annotations.filter(({ id }) => id.startsWith("T"));
  let furthest = 0;
  for (const offsets of countings(text)) {
    const spans = bound.map((annotation) => locate(annotation, text, offsets));
    if (spans.every((span) => span !== undefined)) {
      return new Map(spans.map((span, index) => [at(bound, index).id, span]));
    }
    furthest = Math.max(furthest, spans.indexOf(undefined));
  }
  const { line } = at(bound, furthest);
  throw new InputError(
    `Line ${line} quotes other text than the .txt file has at its offsets, in code points.`,
  );
}

/** Tables from an offset in code points to one in UTF-16. */
function countings(text: string): number[][] {
  return [/./gsu, /\r\n|./gsu].flatMap((character) => {
    const offsets = [...Array.from(text.matchAll(character), ({ index }) => index), text.length];
    return [offsets, [0, ...offsets]];
  });
}

function locate(annotation: Standoff, text: string, offsets: readonly number[]): Span | undefined {
  const fragments = annotation.fields
    .join(" ")
    .split(";")
    .map((fragment) => {
      const [start = NaN, end = NaN] = fragment.split(" ").map((n) => offsets[Number(n)]);
      return { start, end };
    });
  const words = fragments.map(({ start, end }) => text.slice(start, end)).join(" ");
  if (!fragments.every(({ start, end }) => start < end)) return undefined;
  if (words.trim() !== annotation.text.trim()) return undefined;
  return { start: at(fragments, 0).start, end: at(fragments, fragments.length - 1).end };
}

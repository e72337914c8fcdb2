import { maxBy } from "../support/arrays";
import { endsClosed, endsMidSentence, hasStop } from "./endings";

/** The width at which a text's lines were wrapped. */
export interface Column {
  /** By how much a line falls short of the column; nothing if it is too far off to be wrapped. */
  shortfall(line: string): number | undefined;
}

/** A line, and the one below it: empty at the end of a block. */
export interface LinePair {
  readonly text: string;
  readonly below: string;
}

/** No one wraps at more characters than this. */
export const MAX_WRAPPED_LENGTH = 160;
const MIN_WIDTH = 10;

const NARROW = /[ -~｡-ﾟ]/g;
const WEIGHTLESS = /[\p{M}\p{Cf}]/gu;
const STARTS_MID_PHRASE = /^[、。，．」をにがはのでたてっんるりゃゅょッャュョーン]/;

/** Editors wrap by the cells that a line fills, and scripts by its characters. Both give cells. */
const MEASURES: readonly ((line: string) => number)[] = [
  (line) => 2 * countCharacters(line) - (line.match(NARROW)?.length ?? 0),
  (line) => 2 * countCharacters(line),
  (line) => 2 * line.length,
];

/** The column at which lines break steadily in mid-sentence, if there is one. */
export function findColumn(lines: readonly LinePair[]): Column | undefined {
  const open = lines.filter(
    ({ text, below }) => below !== "" && text.length <= MAX_WRAPPED_LENGTH && !endsClosed(text),
  );
  if (open.length < 2) return undefined;

  const fits = MEASURES.map((measure) => fitColumn(open, measure));
  const best = maxBy(fits, ({ full, exact }) => full.length + exact);
  if (!best || best.width < MIN_WIDTH) return undefined;
  const { full, width, measure } = best;
  const widthOf = (line: string): number =>
    line.length > MAX_WRAPPED_LENGTH ? Infinity : measure(line);

  // Items of a list can be alike in length too, but they break between phrases.
  const isSteady =
    full.length >= Math.max(2, open.length / 3) &&
    full.filter(looksWrapped).length >= full.length / 2 &&
    lines.filter(({ text }) => widthOf(text) > width + slack(width)).length <= full.length / 4;
  if (!isSteady) return undefined;
  return {
    shortfall(line) {
      const shortfall = width - widthOf(line);
      return Math.abs(shortfall) <= slack(width) ? shortfall : undefined;
    },
  };
}

interface Fit {
  readonly measure: (line: string) => number;
  readonly width: number;
  /** The lines that are near the width, and how many have it exactly. */
  readonly full: readonly LinePair[];
  readonly exact: number;
}

function fitColumn(lines: readonly LinePair[], measure: Fit["measure"]): Fit {
  const widths = lines.map(({ text }) => measure(text));
  const counts = new Map<number, number>();
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  const [width, exact] = maxBy(counts, ([width, count]) => width * count) ?? [0, 0];
  const full = lines.filter((_, i) => Math.abs((widths[i] ?? 0) - width) <= slack(width));
  return { measure, width, full, exact };
}

/** Punctuation hangs past the column, and a Latin word moves down whole. */
function slack(width: number): number {
  return width < 30 ? 1 : Math.floor(width / 10);
}

function looksWrapped({ text, below }: LinePair): boolean {
  return (
    hasStop(text) || /[、，]/.test(text) || endsMidSentence(text) || STARTS_MID_PHRASE.test(below)
  );
}

function countCharacters(line: string): number {
  return Array.from(line.replace(WEIGHTLESS, "")).length;
}

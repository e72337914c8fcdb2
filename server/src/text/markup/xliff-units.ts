import { partitionPoint, range } from "../../support/arrays";
import { contains, type Span } from "../span";
import { names } from "./names";
import type { Piece } from "./pieces";
import { type Tag, walkTags } from "./tags";

/** From its start tag to its end tag. */
export interface XmlElement extends Span {
  /** Without its namespace's prefix. */
  readonly name: string;
  readonly tag: Tag;
  readonly children: readonly XmlElement[];
  /** Its own text, and that of all below it. */
  readonly pieces: readonly Piece[];
}

/** What holds notes, in XLIFF 1.2 and 2. */
const UNITS = names("trans-unit unit");

/** A file's translation units, in order. */
export function unitsOf(source: string): XmlElement[] {
  const units: XmlElement[] = [];
  const path: { name: string; tag: Tag; children: XmlElement[]; pieces: Piece[] }[] = [];
  walkTags(source, "xml", {
    open(tag) {
      const name = tag.name.replace(/^[^:]*:/, "");
      if (path.length > 0 || UNITS.has(name)) path.push({ name, tag, children: [], pieces: [] });
    },
    close({ end }) {
      const open = path.pop();
      if (!open) return;
      const element = { ...open, start: open.tag.start, end: Math.max(open.tag.end, end) };
      (path.at(-1)?.children ?? units).push(element);
    },
    text(piece) {
      for (const { pieces } of path) pieces.push(piece);
    },
  });
  return units;
}

export function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find((child) => child.name === name);
}

/**
 * Repeats each span of a `source` in its `seg-source`, which must have the same text and is the one
 * that translation tools show.
 */
export function withSegmentedTwins<T extends Span>(source: string, spans: readonly T[]): T[] {
  // This runs at each move of the cursor, and few files are segmented.
  const units = source.includes("seg-source") ? unitsOf(source) : [];
  return spans.flatMap((span) => {
    const unit = units[partitionPoint(units, ({ end }) => end <= span.start)];
    const [plain, segmented] = [childOf(unit, "source"), childOf(unit, "seg-source")];
    if (!plain || !segmented || !contains(plain, span.start)) return span;
    const [from, to] = [characterOffsets(plain), characterOffsets(segmented)];
    const start = to[partitionPoint(from, (offset) => offset < span.start)];
    const last = to[partitionPoint(from, (offset) => offset < span.end) - 1];
    return start === undefined || last === undefined
      ? span
      : [span, { ...span, start, end: last + 1 }];
  });
}

/** Where each character lies, but for white space. A character reference is one piece. */
function characterOffsets({ pieces }: XmlElement): number[] {
  return pieces.flatMap(({ start, end, text }) =>
    range(0, text.length)
      .filter((index) => /\S/.test(text.charAt(index)))
      .map((index) => (end - start === text.length ? start + index : start)),
  );
}

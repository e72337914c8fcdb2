import { hasJapanese } from "../japanese";
import { paragraphBreak, type Piece, textOf } from "./pieces";

/** One side of a translation unit: its source or a target. */
export interface Segment {
  readonly pieces: readonly Piece[];
  /** As the file declares it, if it does. */
  readonly language: string | undefined;
}

/** The last Japanese segment of a unit, so that a source copied into its target is read once. */
export function japaneseSide(unit: readonly Segment[]): Piece[] {
  const pieces = unit.findLast(isJapanese)?.pieces ?? [];
  const last = pieces.at(-1);
  return last ? [...pieces, paragraphBreak(last.end)] : [];
}

function isJapanese({ pieces, language = "" }: Segment): boolean {
  const text = textOf(pieces);
  return hasJapanese(text) || (/^ja\b|^ja_/i.test(language) && /\p{sc=Han}/u.test(text));
}

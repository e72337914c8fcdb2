import type { Direction } from "../../papers/mcnn/pairs";

/** Recall, precision, F-score and average precision. Our copy of the paper lacks one recall. */
export type Published = readonly [number | undefined, number, number, number];

/** A row of Tables 2 and 3 of Iida et al. (2016), with their figures on the NAIST corpus. */
export interface System {
  /** Its column sets. The single-column baseline has the whole sentence for its one. */
  readonly sets: string;
  readonly columns: number;
  readonly published: Readonly<Record<"anaphors" | Direction, Published>>;
}

function system(
  sets: string,
  columns: number,
  ...[anaphors, anaphoric, cataphoric]: [Published, Published, Published]
): System {
  return { sets, columns, published: { anaphors, anaphoric, cataphoric } };
}

export const BASELINE = "SENTENCE";
export const PROPOSED = "BASE+SURFSEQ+DEPTREE+PREDCONTEXT";

// prettier-ignore
export const SYSTEMS: readonly System[] = [
  system(BASELINE,                   1,  [.365, .524, .430, .540], [undefined, .525, .481, .341], [.163, .293, .209, .163]),
  system("BASE",                     1,  [.446, .394, .419, .448], [.591, .330, .424, .367], [.171, .130, .148, .099]),
  system("BASE+SURFSEQ",             4,  [.458, .597, .518, .679], [.555, .566, .560, .565], [.202, .417, .272, .257]),
  system("BASE+DEPTREE",             5,  [.339, .688, .454, .690], [.389, .615, .476, .518], [.268, .438, .332, .329]),
  system("BASE+SURFSEQ+DEPTREE",     8,  [.417, .695, .521, .730], [.503, .660, .571, .599], [.195, .525, .285, .330]),
  system("BASE+SURFSEQ+PREDCONTEXT", 7,  [.459, .631, .531, .702], [.535, .611, .570, .581], [.258, .406, .316, .276]),
  system("BASE+DEPTREE+PREDCONTEXT", 8,  [.298, .728, .422, .702], [.330, .699, .449, .528], [.240, .488, .322, .341]),
  system(PROPOSED,                   11, [.418, .704, .525, .732], [.492, .673, .569, .602], [.251, .522, .339, .337]),
];

export function nameOf(sets: string): string {
  if (sets === BASELINE) return "Single-column CNN";
  return sets === PROPOSED ? "All four sets (proposed)" : sets;
}

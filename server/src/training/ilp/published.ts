import type { MucScore } from "../../corpus/muc";
import type { SystemName } from "../../papers/ilp/systems";

export type Arrangement = "combined" | "separated";

const score = (recall: number, precision: number, f: number): MucScore => ({
  recall,
  precision,
  f,
});

/** Table 6 of Iida and Poesio (2011): MUC on the NAIST Text Corpus. */
export const TABLE_6: Readonly<Record<Arrangement, Record<SystemName, MucScore>>> = {
  combined: {
    PAIRWISE: score(0.345, 0.236, 0.28),
    "DS-CASCADE": score(0.207, 0.592, 0.307),
    ILP: score(0.381, 0.33, 0.353),
    "ILP +BF": score(0.349, 0.39, 0.368),
    "ILP +SUBJ": score(0.376, 0.366, 0.371),
    "ILP +BF +SUBJ": score(0.344, 0.45, 0.39),
  },
  separated: {
    PAIRWISE: score(0.427, 0.24, 0.308),
    "DS-CASCADE": score(0.291, 0.488, 0.365),
    ILP: score(0.49, 0.304, 0.375),
    "ILP +BF": score(0.446, 0.34, 0.386),
    "ILP +SUBJ": score(0.484, 0.353, 0.408),
    "ILP +BF +SUBJ": score(0.441, 0.415, 0.427),
  },
};

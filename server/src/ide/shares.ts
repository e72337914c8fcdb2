import { COLUMN_SETS, type ColumnId, COLUMNS, type ColumnSet } from "../subjects/columns";
import type { Evidence } from "../subjects/resolution";
import { sum } from "../support/arrays";

/** A signed part of a decision, in units of the logit. */
export interface Share {
  readonly id: ColumnSet | "bias";
  readonly value: number;
  readonly columns: readonly ColumnShare[];
}

export interface ColumnShare {
  readonly id: ColumnId;
  readonly value: number;
  readonly words: string;
}

/** The network decides two things at once. */
export interface Shares {
  /** For the subject, against the runner-up. These sum to the difference of their logits. */
  readonly choice: readonly Share[];
  /** For an omitted subject, against a stated one or none. All candidates have the same. */
  readonly omission: Share;
}

export function sharesOf(evidence: Evidence): Shares {
  const bias: Share = { id: "bias", value: evidence.bias - evidence.rivalBias, columns: [] };
  const sets = COLUMN_SETS.filter((set) => set !== "PREDCONTEXT");
  return {
    choice: [...sets.map((set) => shareOf(evidence, set)), ...(bias.value === 0 ? [] : [bias])],
    omission: shareOf(evidence, "PREDCONTEXT"),
  };
}

export function totalOf(parts: readonly { readonly value: number }[]): number {
  return sum(parts.map(({ value }) => value));
}

function shareOf(evidence: Evidence, set: ColumnSet): Share {
  const columns = evidence.columns
    .filter(({ id }) => COLUMNS.some((column) => column.id === id && column.set === set))
    .map(({ id, term, rivalTerm, words }) => ({
      id,
      value: set === "PREDCONTEXT" ? term : term - rivalTerm,
      words,
    }));
  return { id: set, value: totalOf(columns), columns };
}

import { sum } from "../support/arrays";

/** The categories that annotators gave to one item. Those who gave none are left out. */
export type Unit = readonly string[];

export interface Agreement {
  /** How many items two or more annotators decided. No others count. */
  readonly compared: number;
  /** The share of pairs that agree, with every decision weighing the same. */
  readonly raw: number | null;
  /** Krippendorff's α for nominal data. It is not defined where only one category is used. */
  readonly alpha: number | null;
}

export function measureAgreement(all: readonly Unit[]): Agreement {
  const units = all.filter((unit) => unit.length > 1);
  if (units.length === 0) return { compared: 0, raw: null, alpha: null };
  const values = units.flat();
  const raw = sum(units.map((unit) => unit.length * matchRate(unit))) / values.length;
  const chance = matchRate(values);
  const alpha = chance === 1 ? null : (raw - chance) / (1 - chance);
  return { compared: units.length, raw, alpha };
}

/** The chance that two values drawn without replacement are equal. */
function matchRate(values: readonly string[]): number {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const pairs = (n: number): number => n * (n - 1);
  return sum([...counts.values()].map(pairs)) / pairs(values.length);
}

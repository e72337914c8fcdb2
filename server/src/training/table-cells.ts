export const fraction = (value: number): string => value.toFixed(3).replace(/^0/, "");

/** A measured figure, then the paper's own in parentheses if it gives one. */
export function beside(value: number, published: number | undefined): string {
  return published === undefined ? fraction(value) : `${fraction(value)} (${fraction(published)})`;
}

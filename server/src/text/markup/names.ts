/** A set of tag or command names, from a list with white space between them. */
export function names(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

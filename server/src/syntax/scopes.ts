import type { Chunk } from "./chunker";
import { isCloser, isOpener } from "./punctuation";

/** The chunks that hold a pair of brackets. Outside any pair, `open` is -1. */
export interface Scope {
  readonly open: number;
  readonly close: number;
}

/** For each chunk, the innermost pair still open at its end. Unpaired brackets are ignored. */
export function findScopes(chunks: readonly Chunk[]): Scope[] {
  const scopes = chunks.map((): Scope => ({ open: -1, close: chunks.length - 1 }));
  const opens: number[] = [];
  const pairs: Scope[] = [];
  chunks.forEach((chunk, index) => {
    for (const morpheme of chunk) {
      if (isOpener(morpheme)) opens.push(index);
      const open = isCloser(morpheme) ? opens.pop() : undefined;
      if (open !== undefined) pairs.push({ open, close: index });
    }
  });
  // Outer pairs close last, so in reverse the inner ones overwrite them.
  for (const pair of pairs.reverse()) scopes.fill(pair, pair.open, pair.close);
  return scopes;
}

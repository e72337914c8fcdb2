/** A weights file is these two tables of signed bytes, end to end. */
export const CHUNKER_SIZE = 1 << 18;
export const ATTACHER_SIZE = 1 << 20;

export interface ParserWeights {
  readonly chunker: Int8Array;
  readonly attacher: Int8Array;
}

export function encodeWeights({ chunker, attacher }: ParserWeights): Uint8Array {
  const bytes = new Uint8Array(CHUNKER_SIZE + ATTACHER_SIZE);
  bytes.set(chunker);
  bytes.set(attacher, CHUNKER_SIZE);
  return bytes;
}

export function decodeWeights(bytes: Uint8Array): ParserWeights {
  const expected = CHUNKER_SIZE + ATTACHER_SIZE;
  if (bytes.length !== expected) {
    throw new Error(`The parser's weights have ${bytes.length} bytes instead of ${expected}`);
  }
  const signed = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  return { chunker: signed.subarray(0, CHUNKER_SIZE), attacher: signed.subarray(CHUNKER_SIZE) };
}

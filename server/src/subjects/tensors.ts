import type { Span } from "../text/span";

/** A row-major array with its shape. */
export interface Tensor<Data extends Int32Array | Float32Array> {
  readonly data: Data;
  readonly dims: readonly number[];
}

export type IntTensor = Tensor<Int32Array>;
export type FloatTensor = Tensor<Float32Array>;

export function vector(values: readonly number[]): IntTensor {
  return { data: Int32Array.from(values), dims: [values.length] };
}

/** Rows of `width` values, given end to end. */
export function matrix(values: readonly number[], width: number): IntTensor {
  return { data: new Int32Array(values), dims: [values.length / width, width] };
}

export function rowOf({ data, dims }: FloatTensor, index: number): Float32Array {
  const width = data.length / (dims[0] ?? 1);
  return data.subarray(index * width, (index + 1) * width);
}

/** Lays matrices of one width end to end, and keeps the rows in `kept`. */
export function joinRows<Data extends Int32Array | Float32Array>(
  matrices: readonly Tensor<Data>[],
  kept: Span,
  Storage: new (length: number) => Data,
): Tensor<Data> {
  const width = matrices[0]?.dims[1] ?? 0;
  const data = new Storage((kept.end - kept.start) * width);
  let position = -kept.start * width;
  for (const part of matrices) {
    const from = Math.max(0, -position);
    const to = Math.min(part.data.length, data.length - position);
    if (from < to) data.set(part.data.subarray(from, to), position + from);
    position += part.data.length;
  }
  return { data, dims: [kept.end - kept.start, width] };
}

/** Collects a matrix value by value. For large ones, this is much quicker than an array. */
export class IntRows {
  private data: Int32Array;
  private length = 0;

  constructor(
    private readonly width: number,
    expectedRows: number,
  ) {
    this.data = new Int32Array(width * Math.max(1, expectedRows));
  }

  push(value: number): void {
    if (this.length === this.data.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.data);
      this.data = larger;
    }
    this.data[this.length++] = value;
  }

  toTensor(): IntTensor {
    return {
      data: this.data.subarray(0, this.length),
      dims: [this.length / this.width, this.width],
    };
  }
}

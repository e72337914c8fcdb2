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

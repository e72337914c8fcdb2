import { appendFileSync, writeFileSync } from "node:fs";
import type { IntTensor } from "../subjects/tensors";
import type { Example } from "./examples";

/**
 * Writes `STEM.bin`, which holds every array's 32-bit integers end to end, and `STEM.jsonl`, which
 * has a line for each example giving each array's start and then its shape.
 */
export function createExampleWriter(stem: string): (example: Example) => void {
  const [data, index] = [`${stem}.bin`, `${stem}.jsonl`];
  for (const file of [data, index]) writeFileSync(file, "");
  let written = 0;

  function store<Name extends string>(tensors: Record<Name, IntTensor>): Record<string, number[]> {
    const entries = Object.entries<IntTensor>(tensors);
    appendFileSync(data, Buffer.concat(entries.map(([, tensor]) => bytesOf(tensor))));
    const places: Record<string, number[]> = {};
    for (const [name, tensor] of entries) {
      places[name] = [written, ...tensor.dims];
      written += tensor.data.length;
    }
    return places;
  }
  return ({ passages, window, omitted }) => {
    const record = { passages: passages.map(store), window: store(window), omitted };
    appendFileSync(index, `${JSON.stringify(record)}\n`);
  };
}

/** A tensor may fill only a part of its buffer. */
function bytesOf({ data }: IntTensor): Uint8Array {
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}

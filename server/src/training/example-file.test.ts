import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { IntRows, vector } from "../subjects/tensors";
import { createExampleWriter } from "./example-file";
import type { Example } from "./examples";

const folder = mkdtempSync(join(tmpdir(), "shugo-"));
afterAll(() => rmSync(folder, { recursive: true }));

it("puts each array where its index says, though it has room to spare in memory", () => {
  const members = new IntRows(2, 100);
  for (const value of [1, 2]) members.push(value);
  const window = { members: members.toTensor(), answers: vector([3, 4, 5]) };
  const stem = join(folder, "set");
  createExampleWriter(stem)({ passages: [], window, omitted: 0 } as unknown as Example);

  expect(JSON.parse(readFileSync(`${stem}.jsonl`, "utf8")).window).toEqual({
    members: [0, 1, 2],
    answers: [2, 3],
  });
  const data = new Int32Array(Uint8Array.from(readFileSync(`${stem}.bin`)).buffer);
  expect([...data]).toEqual([1, 2, 3, 4, 5]);
});

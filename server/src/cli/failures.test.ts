import { spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { failAt, reportFailure } from "./failures";

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

it.each([
  ["in.jsonl", "in.jsonl: missing: no such file or directory"],
  [resolve("missing"), `${resolve("missing")}: no such file or directory`],
])("names the path that failed once, at %s", async (place, message) => {
  await expect(failAt(place, () => readFile("missing"))).rejects.toMatchObject({ message });
});

it("names a missing program", () => {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  reportFailure(spawnSync("./missing").error);
  expect(write.mock.calls).toEqual([["shugo: ./missing: no such file or directory\n"]]);
});

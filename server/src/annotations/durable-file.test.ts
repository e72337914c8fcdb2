import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { rename } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { changeFile } from "./durable-file";

vi.mock(import("node:fs/promises"), async (importOriginal) => {
  const original = await importOriginal();
  return { ...original, rename: vi.fn(original.rename) };
});

let path: string;
beforeEach(() => {
  path = join(mkdtempSync(join(tmpdir(), "shugo-")), "file");
  writeFileSync(path, "old");
});
afterEach(() => {
  vi.mocked(rename).mockReset();
  rmSync(dirname(path), { recursive: true });
});

const refusal = (code: string) => Object.assign(new Error(code), { code });
const append = () => changeFile(path, (content) => `${String(content)}+`);

it.each(["EPERM", "EBUSY", "EACCES"])("waits out %s, and keeps a write meanwhile", async (code) => {
  vi.mocked(rename).mockImplementationOnce(() => {
    writeFileSync(path, "pulled");
    return Promise.reject(refusal(code));
  });
  await append();
  expect(readFileSync(path, "utf8")).toBe("pulled+");
});

it("gives up on a file that stays busy, and leaves it as it was", async () => {
  vi.mocked(rename).mockRejectedValue(refusal("EBUSY"));
  await expect(append()).rejects.toThrow("EBUSY");
  expect([readFileSync(path, "utf8"), readdirSync(dirname(path))]).toEqual(["old", ["file"]]);
});

it("retries no other failure", async () => {
  vi.mocked(rename).mockRejectedValueOnce(refusal("EIO"));
  await expect(append()).rejects.toThrow("EIO");
});

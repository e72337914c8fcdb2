import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { ProgressBar } from "./progress-bar";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** What is written when 2,000 bytes are done at once, and 3,000 more after five seconds. */
function written(isTTY: boolean, totalBytes?: number) {
  const texts: string[] = [];
  const bar = new ProgressBar({ isTTY, write: (text) => texts.push(text) }, totalBytes);
  bar.advance(2000);
  vi.advanceTimersByTime(5000);
  bar.advance(3000);
  bar.erase();
  return texts.map((text) => text.replace("\r\x1b[K", ""));
}

it("draws on a terminal once the work proves long, and erases itself", () => {
  expect(written(true, 20_000)).toEqual(["[#####---------------] 25%, 15 s left", ""]);
});

it("only counts when the total is unknown", () => {
  expect(written(true)).toEqual(["5 kB analysed", ""]);
});

it("writes nothing to a file or a pipe", () => {
  expect(written(false, 20_000)).toEqual([]);
});

import { afterEach, beforeEach, expect, it, vi } from "vitest";
import type { Status } from "./protocol/status";
import { StatusReporter } from "./status-reporter";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("says nothing of brief work, and only the latest of long work", () => {
  const sent: Status[] = [];
  const reporter = new StatusReporter((status) => sent.push(status));
  reporter.report({ state: "ready" });
  reporter.report({ state: "analyzing", done: 8, total: 9 });
  reporter.report({ state: "ready" });
  vi.runAllTimers();
  for (const done of [1, 2, 3]) reporter.report({ state: "analyzing", done, total: 9 });
  vi.runAllTimers();
  expect(sent).toEqual([{ state: "ready" }, { state: "analyzing", done: 3, total: 9 }]);
});

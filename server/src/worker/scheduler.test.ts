import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { NO_ANALYSIS } from "../subjects/analysis";
import { range } from "../support/arrays";
import type { AnalysisProcess, Outcome, Source } from "./analysis-process";
import type { Found } from "./messages";
import { Scheduler } from "./scheduler";

const SECTION_MS = 10;
const SECTION_LENGTH = 1000;
const NOTHING_FOUND = { kind: "done", value: { analysis: NO_ANALYSIS, digest: "same" } } as const;
const NEVER_ABORTED = new AbortController().signal;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A scheduler over a process for which every document has the same sections. */
function setUp(reply: (job: string) => Outcome<Found> = () => NOTHING_FOUND, count = 5) {
  const jobs: string[] = [];
  const [stop, log] = [vi.fn(), vi.fn()];
  const spans = range(0, count).map((index) => sections(index, index));
  const process = {
    model: "loaded",
    outline: async () => ({ kind: "done", value: spans }),
    async digest(_: Source, indexes: number[]) {
      jobs.push(`confirm${indexes.join("")}`);
      return { kind: "done", value: indexes.map((index) => (index === 0 ? "other" : "same")) };
    },
    async resolve({ uri }: Source, section: number) {
      jobs.push(`${uri}${section}`);
      await new Promise((resolve) => setTimeout(resolve, SECTION_MS));
      return reply(`${uri}${section}`);
    },
    edit: vi.fn(),
    close: vi.fn(),
    stop,
  };
  const scheduler = new Scheduler({
    start: () => process as unknown as AnalysisProcess,
    onActivity: vi.fn(),
    onFailure: vi.fn(),
    onRefusal: vi.fn(),
    log,
  });
  const open = (uri: string): void => scheduler.open({ uri, format: "plain", getText: () => "" });
  return { scheduler, open, jobs, stop, log };
}

function sections(first: number, last: number): { start: number; end: number } {
  return { start: first * SECTION_LENGTH, end: (last + 1) * SECTION_LENGTH - 1 };
}

const pass = (sectionCount: number): Promise<unknown> =>
  vi.advanceTimersByTimeAsync(sectionCount * SECTION_MS);

it("serves a request after the section in hand, then the rest from there outwards", async () => {
  const { scheduler, open, jobs } = setUp();
  open("a");
  open("b");
  await pass(0.5);
  const isFresh = scheduler.freshen("a", sections(3, 4), NEVER_ABORTED);
  await pass(20);
  expect(await isFresh).toBe(true);
  expect(jobs.join(" ")).toBe("b0 a3 a4 a2 a1 a0 b1 b2 b3 b4");
});

it("starts nearest the last edit, and leaves distant sections until they are asked for", async () => {
  const { scheduler, open, jobs } = setUp();
  open("a");
  await pass(10);
  jobs.length = 0;
  scheduler.edit("a", [{ start: 3700, end: 3701, text: "あ" }]);
  void scheduler.freshen("a", sections(1, 3), NEVER_ABORTED);
  await pass(10);
  expect(jobs.join(" ")).toBe("confirm12 a3 a4");

  jobs.length = 0;
  void scheduler.freshen("a", sections(0, 4), NEVER_ABORTED);
  await pass(10);
  expect(jobs.join(" ")).toBe("confirm0 a0");
});

it("takes a long span in steps, from its middle", async () => {
  const { scheduler, open, jobs } = setUp(undefined, 30);
  open("a");
  const step = scheduler.freshen("a", sections(10, 28), NEVER_ABORTED, "step");
  const doneByThen = step.then(() => jobs.slice(0, 3).sort());
  await pass(3.5);
  expect(await doneByThen).toEqual(["a18", "a19", "a20"]);
  expect(scheduler.resultsOf("a")?.isFresh(sections(10, 28))).toBe(false);
});

it("lets a screenful and an errand overtake a request for a whole novel", async () => {
  const { scheduler, open, jobs } = setUp(undefined, 30);
  open("a");
  open("b");
  await pass(0.5);
  jobs.length = 0;
  void scheduler.freshen("a", sections(7, 7), NEVER_ABORTED, "step");
  void scheduler.freshen("b", sections(0, 29), NEVER_ABORTED);
  void scheduler.run((process) => process.resolve({ uri: "copy" } as Source, 0));
  await pass(3);
  expect(jobs.join(" ")).toBe("a7 copy0 b1");
});

it("drops a result that an edit has overtaken", async () => {
  const { scheduler, open, jobs } = setUp();
  open("a");
  const isFresh = scheduler.freshen("a", sections(0, 0), NEVER_ABORTED);
  await pass(0.5);
  scheduler.edit("a", [{ start: 0, end: 1, text: "あ" }]);
  await pass(10);
  expect(await isFresh).toBe(false);
  expect(jobs.join(" ")).toBe("a0 a0 a1 a2 a3 a4");
});

it("logs a section that fails, and goes on", async () => {
  const { open, jobs, log } = setUp((job) =>
    job === "a1" ? { kind: "failed", trace: "RangeError" } : NOTHING_FOUND,
  );
  open("a");
  await pass(10);
  expect(jobs.join(" ")).toBe("a0 a1 a2 a3 a4");
  expect(log.mock.calls).toEqual([["RangeError"]]);
});

it("lets the process go after some idle minutes, and keeps what it found", async () => {
  const { scheduler, open, stop } = setUp();
  open("a");
  await vi.advanceTimersByTimeAsync(4 * 60_000);
  expect(stop).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(2 * 60_000);
  expect(stop).toHaveBeenCalledOnce();
  expect(await scheduler.freshen("a", sections(0, 4), NEVER_ABORTED)).toBe(true);
  expect([scheduler.isWarm, vi.getTimerCount()]).toEqual([false, 0]);
});

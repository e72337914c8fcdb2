import { setImmediate } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import type { Section, WindowText } from "../../analysis/sections";
import { type Analysis, joinAnalyses, NO_ANALYSIS } from "../../subjects/analysis";
import { range } from "../../support/arrays";
import type { Job } from "./job";
import { Pool } from "./pool";

/** Answers each window with a mention at its focus, and fails from the window `failsAt` on. */
class FakeJob implements Job {
  readonly answered: number[] = [];
  backlog = 0;
  highestBacklog = 0;

  constructor(private readonly failsAt = Infinity) {}

  async resolve({ focus }: WindowText): Promise<Analysis> {
    this.highestBacklog = Math.max(this.highestBacklog, ++this.backlog);
    await setImmediate();
    this.backlog--;
    if (focus.start >= this.failsAt) throw new Error("Failed");
    this.answered.push(focus.start);
    return { ...NO_ANALYSIS, mentions: [{ ...focus, kind: "text", label: "姉", quoted: false }] };
  }

  stop() {}
}

function sectionAt(start: number): Section {
  const span = { start, end: start + 1 };
  return {
    span,
    digest: () => "",
    plan: () => ({ passages: [], context: span, focus: span, toSource: (s) => s }),
  };
}

async function run(count: number, jobs: FakeJob[]) {
  const [local = new FakeJob(), ...children] = jobs;
  const startChild = () => children.shift() ?? expect.unreachable();
  const pool = new Pool({ size: jobs.length, local, startChild });
  const results = await Promise.all(await pool.submit(range(0, count).map(sectionAt), () => {}));
  expect(joinAnalyses(results).mentions.map(({ start }) => start)).toEqual(range(0, count));
  return { unstarted: children.length };
}

describe("the pool", () => {
  it("starts no child for a short document", async () => {
    expect(await run(40, [new FakeJob(), new FakeJob()])).toEqual({ unstarted: 1 });
  });

  it("gives each job an equal run of a longer one", async () => {
    const jobs = range(0, 3).map(() => new FakeJob());
    await run(150, jobs);
    expect(jobs.map((job) => job.answered)).toEqual([0, 50, 100].map((n) => range(n, n + 50)));
  });

  it("holds most of a very long one back", async () => {
    const jobs = [new FakeJob(), new FakeJob()];
    await run(5000, jobs);
    for (const job of jobs) expect(job.highestBacklog).toBeLessThan(200);
  });

  it("does here what a child fails at, and reports what fails here", async () => {
    await run(100, [new FakeJob(), new FakeJob(60)]);
    await expect(run(100, [new FakeJob(60), new FakeJob(60)])).rejects.toThrow("Failed");
  });
});

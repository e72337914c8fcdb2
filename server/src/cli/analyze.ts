import { pMapIterable } from "p-map";
import { splitSections } from "../analysis/sections";
import type { Resolution } from "../subjects/resolution";
import { SetupError } from "../subjects/setup-error";
import { reportFailure } from "./failures";
import { type Document, type Input, type InputOptions, readInputs, sizeOfInputs } from "./inputs";
import { ChildJob } from "./jobs/child-job";
import { defaultJobCount } from "./jobs/default-count";
import { LocalJob } from "./jobs/job";
import { FULL_BACKLOG, Pool } from "./jobs/pool";
import type { ModelChoice } from "./load-analyzer";
import { print } from "./output";
import { ProgressBar } from "./progress-bar";
import { fillIn, toJsonLine } from "./render";

export interface AnalyzeOptions extends InputOptions, ModelChoice {
  readonly json?: true;
  readonly minConfidence: number;
  readonly jobs?: number;
}

/** An input that the jobs have in hand. */
interface Submission {
  readonly place: string;
  /** Waits for the jobs. Rejects when the input could not be read or analysed. */
  readonly result: () => Promise<{ document: Document; resolutions: Resolution[] }>;
}

/** Prints each document's result in order. One that cannot be read is reported and skipped. */
export async function analyze(paths: readonly string[], options: AnalyzeOptions): Promise<void> {
  const { minConfidence, jobs = defaultJobCount() } = options;
  const asJson = options.json ?? options.jsonl;
  const local = new LocalJob(options);
  const pool = new Pool({ size: jobs, local, startChild: () => new ChildJob(options) });
  const progress = new ProgressBar(process.stderr, await sizeOfInputs(paths));
  // Enough one-line documents to keep every job busy. Reading stops there when output stalls.
  const readAhead = { concurrency: 2 * jobs * FULL_BACKLOG };
  const submissions = submitAll(readInputs(paths, options), pool, progress);
  try {
    for await (const { place, result } of pMapIterable(submissions, (next) => next, readAhead)) {
      try {
        const { document, resolutions } = await result().finally(() => {
          progress.erase();
        });
        const hints = resolutions.filter(({ confidence }) => confidence >= minConfidence);
        const heading = paths.length > 1 ? `==> ${place} <==\n` : "";
        await print(
          asJson ? toJsonLine(document.id, hints) : heading + fillIn(document.source, hints),
        );
      } catch (error) {
        if (error instanceof SetupError) throw error;
        reportFailure(error, place);
      }
    }
  } finally {
    pool.stop();
    // After a failure, a read may still be waiting for more.
    process.stdin.destroy();
  }
}

async function* submitAll(
  inputs: AsyncIterable<Input>,
  pool: Pool,
  progress: ProgressBar,
): AsyncGenerator<Submission> {
  for await (const { place, read } of inputs) {
    try {
      const document = await read();
      const sections = await splitSections(document.source, document.format);
      const results = await pool.submit(sections, () => {
        progress.advance(document.bytes / sections.length);
      });
      yield {
        place,
        result: async () => ({
          document,
          resolutions: (await Promise.all(results)).flatMap((part) => part.resolutions),
        }),
      };
    } catch (error) {
      yield { place, result: () => Promise.reject(error as Error) };
    }
  }
}

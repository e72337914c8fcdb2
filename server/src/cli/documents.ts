import { pMapIterable } from "p-map";
import { splitSections } from "../analysis/sections";
import { namesIn } from "../project/cast";
import { Configs } from "../project/configs";
import { interpret } from "../project/interpret";
import { missingHeadings } from "../project/narration";
import { type Analysis, joinAnalyses } from "../subjects/analysis";
import { DEFAULT_MIN_CONFIDENCE } from "../subjects/calibration";
import { SetupError } from "../subjects/setup-error";
import { inLanguage } from "../support/language";
import { reportFailure } from "./failures";
import { expandFolders } from "./folders";
import { type Input, type InputOptions, readInputs, sizeOfInputs } from "./inputs";
import { ChildJob } from "./jobs/child-job";
import { defaultJobCount } from "./jobs/default-count";
import { LocalJob } from "./jobs/job";
import { FULL_BACKLOG, Pool } from "./jobs/pool";
import type { ModelChoice } from "./load-analyzer";
import { warn } from "./output";
import { type PreparedDocument, prepareInputs } from "./preparation";
import { ProgressBar } from "./progress-bar";

export interface DocumentOptions extends InputOptions, ModelChoice {
  readonly minConfidence?: number;
  /** Whose decisions count first. */
  readonly annotator?: string;
  readonly jobs?: number;
}

export interface AnalyzedDocument extends PreparedDocument {
  /** What to call it in a message. */
  readonly place: string;
  readonly isOneOfMany: boolean;
  /** The flag, or else the configuration's, or else the default. */
  readonly minConfidence: number;
  /** With people's decisions and the cast's names. */
  readonly analysis: Analysis;
}

/** An input that the jobs have in hand. */
interface Submission {
  readonly place: string;
  /** Waits for the jobs. Rejects when the input could not be read or analysed. */
  readonly result: () => Promise<Omit<AnalyzedDocument, "place" | "isOneOfMany">>;
}

/**
 * Analyses files and folders on all cores, and hands over each document in order. One that cannot
 * be read or used is reported and skipped.
 */
export async function forEachDocument(
  given: readonly string[],
  options: DocumentOptions,
  use: (document: AnalyzedDocument) => Promise<void>,
): Promise<void> {
  const configs = new Configs();
  const paths = options.jsonl ? given : await expandFolders(given, configs);
  const isOneOfMany = given.length > 1 || paths[0] !== given[0];
  const { jobs = defaultJobCount() } = options;
  const local = new LocalJob(options);
  const pool = new Pool({ size: jobs, local, startChild: () => new ChildJob(options) });
  const progress = new ProgressBar(process.stderr, await sizeOfInputs(paths));
  // Enough one-line documents to keep every job busy. Reading stops there when output stalls.
  const readAhead = { concurrency: 2 * jobs * FULL_BACKLOG };
  const inputs = prepareInputs(readInputs(paths, options), configs, options.annotator);
  const submissions = submitAll(inputs, { pool, progress, options });
  try {
    for await (const { place, result } of pMapIterable(submissions, (next) => next, readAhead)) {
      try {
        const document = await result().finally(() => {
          progress.erase();
        });
        for (const words of missingHeadings(document.source, document.config)) {
          warn(place, inLanguage(words, "en"));
        }
        await use({ ...document, place, isOneOfMany });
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

interface Workshop {
  readonly pool: Pool;
  readonly progress: ProgressBar;
  readonly options: DocumentOptions;
}

async function* submitAll(
  inputs: AsyncIterable<Input<PreparedDocument>>,
  workshop: Workshop,
): AsyncGenerator<Submission> {
  for await (const { place, read } of inputs) {
    try {
      yield { place, result: await submit(await read(), workshop) };
    } catch (error) {
      yield { place, result: () => Promise.reject(error as Error) };
    }
  }
}

async function submit(
  document: PreparedDocument,
  { pool, progress, options }: Workshop,
): Promise<Submission["result"]> {
  const { source, format, bytes, config } = document;
  const minConfidence = options.minConfidence ?? config.minConfidence ?? DEFAULT_MIN_CONFIDENCE;
  const sections = await splitSections(source, format, namesIn(config));
  const parts = await pool.submit(sections, () => {
    progress.advance(bytes / sections.length);
  });
  return async () => {
    const found = joinAnalyses(await Promise.all(parts));
    return { ...document, minConfidence, analysis: interpret(found, document) };
  };
}

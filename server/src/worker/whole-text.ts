import { randomUUID } from "node:crypto";
import { InputError } from "../text/errors";
import type { Span } from "../text/span";
import type { AnalysisProcess, Outcome, Source } from "./analysis-process";
import type { Scheduler } from "./scheduler";

type Request<T> = (process: AnalysisProcess) => Promise<Outcome<T>>;

interface Pass<T> {
  /** Which sections are wanted. Default: all. */
  readonly wants?: (section: Span) => boolean;
  readonly request: (
    process: AnalysisProcess,
    copy: Source,
    section: number,
  ) => Promise<Outcome<T>>;
  /** Called before each section, with the share that is done. To stop, it throws. */
  readonly onProgress?: (share: number) => void;
}

/**
 * Asks about a text's sections in order. It works on a copy, so the text need not be open or at
 * rest. Rejects with an `InputError` when the text or the model cannot be read.
 */
export async function passOver<T>(
  scheduler: Pick<Scheduler, "run">,
  { source, ...text }: Pick<Source, "format" | "names"> & { readonly source: string },
  { wants = () => true, request, onProgress }: Pass<T>,
): Promise<T[]> {
  const copy = { ...text, uri: `copy:${randomUUID()}`, getText: () => source };
  let holder: AnalysisProcess | undefined;
  const ask = <V>(question: Request<V>): Promise<V> =>
    untilAnswered(scheduler, (process) => question((holder = process)));
  try {
    const outline = await ask((process) => process.outline(copy));
    const sections = outline.flatMap((span, section) => (wants(span) ? section : []));
    const answers: T[] = [];
    for (const section of sections) {
      onProgress?.(answers.length / sections.length);
      answers.push(await ask((process) => request(process, copy, section)));
    }
    return answers;
  } finally {
    holder?.close(copy.uri);
  }
}

/** The scheduler gives up on a process that keeps crashing, so this ends. */
async function untilAnswered<T>(
  scheduler: Pick<Scheduler, "run">,
  request: Request<T>,
): Promise<T> {
  const outcome = await scheduler.run(request);
  switch (outcome.kind) {
    case "done":
      return outcome.value;
    case "refused":
      throw new InputError(outcome.message);
    case "failed":
      throw new Error(outcome.trace);
    case "lost":
      return untilAnswered(scheduler, request);
  }
}

import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { sha256 } from "../subjects/model-folder";
import type { Prompt } from "../subjects/prompts";
import { InputError } from "../text/errors";
import type { Format } from "../text/formats";
import type { AnalysisProcess, Outcome } from "./analysis-process";
import type { Scheduler } from "./scheduler";

export interface SurveyedText {
  readonly source: string;
  readonly format: Format;
}

/** The text under review, blind and not, and a few whose progress is being counted. */
const CACHED_SURVEYS = 6;

/** Lists every predicate of a text. It works on a copy, so the text need not be open or at rest. */
export class Surveyor {
  private readonly surveys = new LRUCache<string, Promise<Prompt[]>>({ max: CACHED_SURVEYS });

  constructor(private readonly scheduler: Pick<Scheduler, "run">) {}

  /** In order. Rejects with an `InputError` when the text or the model cannot be read. */
  survey(text: SurveyedText, blind: boolean): Promise<readonly Prompt[]> {
    const key = `${text.format} ${String(blind)} ${sha256(Buffer.from(text.source))}`;
    const known = this.surveys.get(key);
    if (known) return known;
    const survey = this.collect(text, blind);
    this.surveys.set(key, survey);
    survey.catch(() => this.surveys.delete(key));
    return survey;
  }

  /** For when the model changes. */
  forget(): void {
    this.surveys.clear();
  }

  private async collect({ source, format }: SurveyedText, blind: boolean): Promise<Prompt[]> {
    const copy = { uri: `survey:${randomUUID()}`, format, getText: () => source };
    let holder: AnalysisProcess | undefined;
    const ask = <T>(request: (process: AnalysisProcess) => Promise<Outcome<T>>): Promise<T> =>
      this.untilAnswered((process) => request((holder = process)));
    try {
      const prompts: Prompt[] = [];
      for (const section of (await ask((process) => process.outline(copy))).keys()) {
        prompts.push(...(await ask((process) => process.prompt(copy, section, blind))));
      }
      return prompts;
    } finally {
      holder?.close(copy.uri);
    }
  }

  /** The scheduler gives up on a process that keeps crashing, so this ends. */
  private async untilAnswered<T>(
    request: (process: AnalysisProcess) => Promise<Outcome<T>>,
  ): Promise<T> {
    const outcome = await this.scheduler.run(request);
    switch (outcome.kind) {
      case "done":
        return outcome.value;
      case "refused":
        throw new InputError(outcome.message);
      case "failed":
        throw new Error(outcome.trace);
      case "lost":
        return this.untilAnswered(request);
    }
  }
}

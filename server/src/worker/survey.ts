import { LRUCache } from "lru-cache";
import { sha256 } from "../subjects/model-folder";
import type { Prompt } from "../subjects/prompts";
import type { Format } from "../text/formats";
import type { Scheduler } from "./scheduler";
import { passOver } from "./whole-text";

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
    const survey = passOver(this.scheduler, text, {
      request: (process, copy, section) => process.prompt(copy, section, blind),
    }).then((sections) => sections.flat());
    this.surveys.set(key, survey);
    survey.catch(() => this.surveys.delete(key));
    return survey;
  }

  /** For when the model changes. */
  forget(): void {
    this.surveys.clear();
  }
}

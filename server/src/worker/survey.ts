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
  private surveys = createCache();

  constructor(private readonly scheduler: Pick<Scheduler, "run">) {}

  /** In order. Rejects as `passOver` does. */
  async survey(
    text: SurveyedText,
    blind: boolean,
    onProgress?: (share: number) => void,
  ): Promise<readonly Prompt[]> {
    const { surveys } = this;
    const key = `${text.format} ${String(blind)} ${sha256(Buffer.from(text.source))}`;
    const known = surveys.get(key);
    if (known) return known;
    const sections = await passOver(this.scheduler, text, {
      request: (process, copy, section) => process.prompt(copy, section, blind),
      onProgress,
    });
    const prompts = sections.flat();
    surveys.set(key, prompts);
    return prompts;
  }

  /** For when the model changes. A survey that is under way ends up in the old cache. */
  forget(): void {
    this.surveys = createCache();
  }
}

function createCache(): LRUCache<string, readonly Prompt[]> {
  return new LRUCache({ max: CACHED_SURVEYS });
}

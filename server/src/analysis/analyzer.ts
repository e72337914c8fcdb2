import { LRUCache } from "lru-cache";
import { type Analysis, joinAnalyses, relocateAnalysis } from "../subjects/analysis";
import type { ParsedSentence } from "../subjects/discourse";
import type { Model } from "../subjects/model";
import { outcomeOf } from "../subjects/outcome";
import { blindPrompts, type Prompt, rankedPrompts, relocatePrompt } from "../subjects/prompts";
import {
  parseSentence,
  type ReadPassage,
  type ScoredWindow,
  scoreWindow,
  type UnparsedSentence,
} from "../subjects/window";
import type { Format } from "../text/formats";
import { shift } from "../text/span";
import { contentOf, type Passage } from "./passages";
import {
  keyOf,
  type Section,
  sentencesOf,
  splitSections,
  type WindowPlan,
  type WindowText,
} from "./sections";

/** A key changes one sentence of its passage, and the rest need no new parse. */
const CACHED_SENTENCES = 200;
/** A passage takes about 130 kB; these cover the places where a user is typing. */
const CACHED_PASSAGES = 64;
/** For an undo, or a file that is closed and opened again. About 60,000 characters. */
const CACHED_WINDOWS = 200;

/** Resolves sections. Work is cached by content, so a result never depends on what came before. */
export class Analyzer {
  private readonly sentences = new LRUCache<string, ParsedSentence>({ max: CACHED_SENTENCES });
  private readonly passages = new LRUCache<string, ReadPassage>({ max: CACHED_PASSAGES });
  private readonly windows = new LRUCache<string, Analysis>({ max: CACHED_WINDOWS });

  constructor(
    private readonly model: Model,
    private readonly options: { readonly evidence: boolean },
  ) {}

  /** A whole document. Each of `names` is taken for one word. */
  async analyze(source: string, format: Format, names?: readonly string[]): Promise<Analysis> {
    const parts: Analysis[] = [];
    for (const section of await splitSections(source, format, names)) {
      parts.push(await this.resolve(section));
    }
    return joinAnalyses(parts);
  }

  /** The same for one section. Spans are into the source. */
  async resolve(section: Section): Promise<Analysis> {
    const plan = section.plan();
    return relocateAnalysis(await this.resolveWindow(plan), plan.toSource);
  }

  /** The same, with spans into the context's sentences, laid end to end. */
  async resolveWindow(window: WindowText): Promise<Analysis> {
    const key = keyOf(window);
    let analysis = this.windows.get(key);
    if (!analysis) {
      analysis = outcomeOf(await this.score(window), this.model.decode, this.options.evidence);
      this.windows.set(key, analysis);
    }
    return analysis;
  }

  /** Every phrase of a section that may be a predicate, for a person to decide. */
  async prompt(section: Section, blind: boolean): Promise<Prompt[]> {
    const plan = section.plan();
    const prompts = blind
      ? this.promptBlind(plan)
      : rankedPrompts(await this.score(plan), this.model.decode);
    return prompts.map((prompt) => relocatePrompt(prompt, plan.toSource));
  }

  /** The network's beliefs, before calibration. */
  async score(window: WindowText): Promise<ScoredWindow> {
    const passages: ReadPassage[] = [];
    for (const passage of window.passages) passages.push(await this.read(passage));
    return scoreWindow(this.model, { ...window, passages });
  }

  private promptBlind(plan: WindowPlan): Prompt[] {
    const sentences = sentencesOf(plan).map((sentence) => this.parse(sentence));
    return blindPrompts(sentences, shift(plan.focus, -plan.context.start));
  }

  private async read(passage: Passage): Promise<ReadPassage> {
    const key = contentOf(passage);
    const cached = this.passages.get(key);
    if (cached) return cached;
    const sentences = passage.map((sentence) => this.parse(sentence));
    const read = { sentences, encoding: await this.model.scorer.encode(sentences) };
    this.passages.set(key, read);
    return read;
  }

  private parse(sentence: UnparsedSentence): ParsedSentence {
    const key = contentOf([sentence]);
    let parsed = this.sentences.get(key);
    if (!parsed) {
      // A sentence is a slice of its document, and in a cache it would keep that whole version alive.
      parsed = parseSentence(this.model, structuredClone(sentence));
      this.sentences.set(key, parsed);
    }
    return parsed;
  }
}

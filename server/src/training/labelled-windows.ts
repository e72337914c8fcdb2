import type { Analyzer } from "../analysis/analyzer";
import { splitSections } from "../analysis/sections";
import type { GoldDocument } from "../corpus/gold";
import type { ScoredWindow } from "../subjects/window";
import { at } from "../support/arrays";
import { shift, type Span } from "../text/span";

/** A window of a labelled document, as the product sees it. */
export interface LabelledWindow {
  readonly gold: GoldDocument;
  readonly window: ScoredWindow;
  /** Maps from the window to the document's text. */
  readonly toSource: (span: Span) => Span;
}

/** Where in the document a phrase's noun ends, short of an honorific, which labels often leave out. */
export function nameEnd({ window, toSource }: LabelledWindow, index: number): number {
  const { phrase, mention, offset } = at(window.discourse, index);
  const name = mention
    ? { start: mention.start, end: mention.start + mention.name.length }
    : phrase;
  return toSource(shift(name, offset - phrase.start)).end;
}

/** Gathers what is wanted from each window, so that the windows themselves need not be kept. */
export async function fromWindows<T>(
  analyzer: Analyzer,
  documents: readonly GoldDocument[],
  gather: (window: LabelledWindow) => readonly T[],
): Promise<T[]> {
  const gathered: T[] = [];
  for (const gold of documents) {
    for (const section of await splitSections(gold.text, "plain")) {
      const plan = section.plan();
      const window = await analyzer.score(plan);
      gathered.push(...gather({ gold, window, toSource: plan.toSource }));
    }
  }
  return gathered;
}

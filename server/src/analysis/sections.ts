import { createHash } from "node:crypto";
import { REACH } from "../subjects/candidates";
import { at, partitionPoint, sum } from "../support/arrays";
import { readProse, type Format } from "../text/formats";
import { hasJapanese } from "../text/japanese";
import type { Prose } from "../text/prose";
import type { Sentence } from "../text/sentences";
import { shift, type Span } from "../text/span";
import { splitWithTurns } from "../text/transcripts";
import { contentOf, type Passage, splitPassages } from "./passages";

/** The unit of work: one passage of a document. */
export interface Section {
  /** From its first sentence to its last, in the source. */
  readonly span: Span;
  plan(): WindowPlan;
  /** Equal for two sections that any one model must analyse alike, counting from their starts. */
  digest(): string;
}

/** What a section's hints depend on, and nothing more. The spans count the passages' sentences. */
export interface WindowText {
  readonly passages: readonly Passage[];
  readonly context: Span;
  readonly focus: Span;
}

export interface WindowPlan extends WindowText {
  /** Maps from the context's sentences, laid end to end, to the source. */
  readonly toSource: (span: Span) => Span;
}

/**
 * A document's sections in order, leaving out those without Japanese. This needs no model.
 * Each of `names` will be taken for one word. Rejects with an `InputError` past a limit.
 */
export async function splitSections(
  source: string,
  format: Format,
  names: readonly string[] = [],
): Promise<Section[]> {
  const { prose, sentences } = splitWithTurns(await readProse(source, format));
  const passages = splitPassages(sentences);
  return passages.flatMap((passage, index) => {
    if (!passage.some(({ text }) => hasJapanese(text))) return [];
    const [first, last] = [at(passage, 0), at(passage, passage.length - 1)];
    const span = prose.toSource({ start: first.start, end: last.end });
    const plan = (): WindowPlan => planWindow(prose, passages, index, names);
    return { span, plan, digest: () => digestOf(plan(), source, prose, span.start) };
  });
}

/** Equal for two windows only when they read the same. */
export function keyOf({ passages, context, focus }: WindowText): string {
  return JSON.stringify([passages.map(contentOf), context, focus]);
}

/** Takes in the markup too, which moves the words without changing them. */
function digestOf(window: WindowText, source: string, prose: Prose, origin: number): string {
  const places = sentencesOf(window).map((sentence) => prose.toSource(sentence));
  return createHash("sha256")
    .update(keyOf(window))
    .update(places.map(({ start }) => start - origin).join())
    .update(places.map(({ start, end }) => source.slice(start, end)).join("\n"), "utf16le")
    .digest("base64");
}

/** The sentences of a window's context. */
export function sentencesOf({ passages, context }: WindowText): Passage {
  return passages.flat().slice(context.start, context.end);
}

function planWindow(
  prose: Prose,
  all: readonly Passage[],
  index: number,
  names: readonly string[],
): WindowPlan {
  const before = contextOf(all, index, -1, REACH.before);
  const after = contextOf(all, index, 1, REACH.after);
  const passages = all
    .slice(index - before.passages, index + 1 + after.passages)
    .map((passage) => withNames(passage, names));
  const start = sum(passages.slice(0, before.passages).map((passage) => passage.length));
  const focus = { start, end: start + at(all, index).length };
  const context = { start: focus.start - before.sentences, end: focus.end + after.sentences };
  const window = { passages, context, focus };
  return { ...window, toSource: locatorFor(prose, sentencesOf(window)) };
}

/** A sentence gets only the names that are in it, so that a new name leaves most work cached. */
function withNames(passage: Passage, names: readonly string[]): Passage {
  if (names.length === 0) return passage;
  return passage.map((sentence) => ({
    ...sentence,
    names: names.filter((name) => sentence.text.includes(name)),
  }));
}

/** How many sentences, in how many passages, it takes to cover `reach` characters on one side. */
function contextOf(
  all: readonly Passage[],
  index: number,
  step: -1 | 1,
  reach: number,
): { passages: number; sentences: number } {
  let [passages, sentences, covered] = [0, 0, 0];
  while (covered < reach) {
    const passage = all[index + step * (passages + 1)];
    if (!passage) break;
    passages++;
    for (const { text } of step < 0 ? passage.toReversed() : passage) {
      if (covered < reach) sentences++;
      covered += text.length;
    }
  }
  return { passages, sentences };
}

function locatorFor(prose: Prose, sentences: readonly Sentence[]): (span: Span) => Span {
  let offset = 0;
  const placed = sentences.map(({ start, text }) => {
    const moved = start - offset;
    offset += text.length;
    return { end: offset, moved };
  });
  return (span) => {
    const index = partitionPoint(placed, ({ end }) => end <= span.start);
    return prose.toSource(shift(span, at(placed, index).moved));
  };
}

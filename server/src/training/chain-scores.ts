import type { GoldDocument, Offsets } from "../corpus/gold";
import { entityFinder } from "../corpus/gold-entities";
import { judge } from "../corpus/judge";
import type { Coreference } from "../corpus/muc";
import type { Hint } from "../corpus/scores";
import { DEFAULT_MIN_CONFIDENCE } from "../subjects/calibration";
import { at, range } from "../support/arrays";
import { type LabelledWindow, nameEnd } from "./labelled-windows";

/** A noun, and the one before it in its chain, by where each ends in the document. */
export interface Step {
  readonly end: number;
  readonly previous: number | undefined;
}

/** One for each mention in focus. */
export function stepsOf(labelled: LabelledWindow): Step[] {
  const { chains, focus } = labelled.window;
  return range(focus.start, focus.end).flatMap((index) => {
    const chain = chains.chainOf(index, index);
    if (!chain) return [];
    const previous = chain.mentions.findLast((other) => other < index);
    return {
      end: nameEnd(labelled, index),
      previous: previous === undefined ? undefined : nameEnd(labelled, previous),
    };
  });
}

/** For each mention in focus that its chain names by another word, whether that name is right. */
export function joinsOf(labelled: LabelledWindow): boolean[] {
  const { chains, discourse, focus } = labelled.window;
  const entityAt = entityFinder(labelled.gold.entities ?? []);
  return range(focus.start, focus.end).flatMap((index) => {
    const name = chains.chainOf(index, index)?.name ?? index;
    if (at(discourse, name).mention?.name === at(discourse, index).mention?.name) return [];
    const entity = entityAt(nameEnd(labelled, index));
    return entity !== undefined && entity === entityAt(nameEnd(labelled, name));
  });
}

/** A document's nouns for MUC, and with `hints` its omitted subjects too, as the default shows them. */
export function coreferenceOf(
  gold: GoldDocument,
  steps: readonly Step[],
  hints?: readonly Hint[],
): Coreference<string> {
  const key = new Grouping();
  const zeros = gold.predicates.filter(({ kind }) => kind === "sentence" || kind === "document");
  for (const spans of gold.entities ?? []) {
    for (const span of spans) key.add(span.join(), at(spans, 0).join());
  }
  if (hints) for (const { start, spans } of zeros) key.add(`zero ${start}`, spans[0]?.join());

  const nameAt = alignment([
    ...(gold.entities ?? []).flat(),
    ...zeros.flatMap(({ spans }) => spans),
  ]);
  const response = new Grouping();
  for (const { end, previous } of steps) {
    response.add(nameAt(end), previous === undefined ? undefined : nameAt(previous));
  }
  for (const { predicate, subject, confidence } of hints ?? []) {
    const judged = judge(gold, predicate, subject);
    const isShown = confidence >= DEFAULT_MIN_CONFIDENCE;
    if (!isShown || subject.kind !== "text" || judged.verdict === "unscored") continue;
    response.add(`zero ${(judged.gold ?? predicate).start}`, nameAt(subject.end));
  }
  return { key: key.groups(), response: response.groups() };
}

/** Names a noun after the innermost gold mention that it ends in, unless another took that first. */
function alignment(mentions: readonly Offsets[]): (end: number) => string {
  const mentionAt = entityFinder(mentions.map((span) => [span]));
  const owners = new Map<string, number>();
  return (end) => {
    const name = mentions[mentionAt(end) ?? -1]?.join() ?? String(end);
    if (!owners.has(name)) owners.set(name, end);
    return owners.get(name) === end ? name : String(end);
  };
}

/** Puts each mention, once, into the group of another. */
class Grouping {
  private readonly groupOf = new Map<string, string[]>();

  add(mention: string, companion = mention): void {
    const group = this.groupOf.get(companion) ?? [companion];
    this.groupOf.set(companion, group);
    if (this.groupOf.has(mention)) return;
    group.push(mention);
    this.groupOf.set(mention, group);
  }

  groups(): string[][] {
    return [...new Set(this.groupOf.values())];
  }
}

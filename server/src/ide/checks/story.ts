import { identityOf } from "../../project/identity";
import type { Analysis, NounMention } from "../../subjects/analysis";
import type { Predication } from "../../subjects/predication";
import type { Reading, Subject } from "../../subjects/resolution";
import { partitionPoint } from "../../support/arrays";
import type { Span } from "../../text/span";
import { type PersonTest, personTestFor } from "./people";

/** A predicate with its subject, stated or omitted. */
export interface Act extends Predication, Reading {
  readonly isStated: boolean;
}

/** A document as its reader follows it: who does what, and who was named where. */
export class Story {
  readonly isPerson: PersonTest;
  /** In order. Quotations and embedded clauses are asides, which a reader returns from. */
  private readonly narration: readonly Act[];
  /** Where each sentence that has a subject starts. */
  private readonly sentences: readonly number[];
  private readonly mentions = new Map<string, NounMention[]>();

  constructor(
    { resolutions, statements, mentions }: Analysis,
    private readonly source: string,
  ) {
    const acts = [
      ...resolutions.map((it) => ({ ...it, isStated: false })),
      ...statements.map((it) => ({ ...it, isStated: true })),
    ].sort((a, b) => a.predicate.start - b.predicate.start);
    this.isPerson = personTestFor(statements, source);
    this.narration = acts.filter(isNarrated);
    this.sentences = [...new Set(acts.map(({ sentence }) => sentence.start))];
    for (const mention of mentions) {
      for (const key of keysOf(mention, mention.quoted)) {
        const known = this.mentions.get(key);
        if (known) known.push(mention);
        else this.mentions.set(key, [mention]);
      }
    }
  }

  wordsAt({ start, end }: Span): string {
    return this.source.slice(start, end);
  }

  /** Whether は follows a subject's mention. */
  isTopic(subject: Subject): boolean {
    return subject.kind === "text" && this.source.charAt(subject.end) === "は";
  }

  /** 0 within one sentence. It may count too few, as a sentence with no subject is not known. */
  sentencesBetween(from: Span, to: Span): number {
    const indexOf = ({ start }: Span): number => partitionPoint(this.sentences, (s) => s <= start);
    return indexOf(to) - indexOf(from);
  }

  /** The narration's acts before a predicate, nearest first, from so many sentences back. */
  actsBefore(predicate: Span, sentences: number): Act[] {
    const end = partitionPoint(this.narration, (act) => act.predicate.start < predicate.start);
    const start = partitionPoint(
      this.narration,
      (act) => this.sentencesBetween(act.predicate, predicate) > sentences,
    );
    return this.narration.slice(start, end).reverse();
  }

  /** Where a subject of the narration was last named, up to the end of a sentence. */
  lastMention(subject: Subject, sentence: Span): NounMention | undefined {
    const lasts = keysOf(subject, false).flatMap((key) => {
      const mentions = this.mentions.get(key) ?? [];
      return mentions[partitionPoint(mentions, ({ start }) => start < sentence.end) - 1] ?? [];
    });
    return lasts.sort((a, b) => a.start - b.start).at(-1);
  }
}

export function isNarrated({ quoted, role }: Predication): boolean {
  return !quoted && role !== "embedded";
}

/** A word may be linked to a name in one place and not in another, so it goes under both. */
function keysOf(subject: Subject, quoted: boolean): string[] {
  if (subject.entity === undefined) return [identityOf(subject, quoted)];
  return [identityOf(subject, quoted), identityOf({ ...subject, entity: undefined }, quoted)];
}

import { identityOf, personOf } from "../../project/identity";
import type { Analysis, NounMention } from "../../subjects/analysis";
import type { Predication } from "../../subjects/predication";
import type { Reading, Subject } from "../../subjects/resolution";
import { partitionPoint } from "../../support/arrays";
import { type Span, startingIn } from "../../text/span";
import { clausesOf, isOmitted } from "../clauses";
import { isNarrated } from "./cues";
import { type PersonTest, personTestFor } from "./people";

/** A predicate with its subject, stated or omitted. */
export interface Act extends Predication, Reading {
  readonly isStated: boolean;
}

/** A document as its reader follows it: who does what, and who was named where. */
export class Story {
  readonly isPerson: PersonTest;
  /** What people do in the narration, in order. */
  private readonly acts: readonly Act[];
  /** Where each sentence that has a subject starts. */
  private readonly sentences: readonly number[];
  private readonly people: readonly NounMention[];
  private readonly mentions = new Map<string, NounMention[]>();

  constructor(
    analysis: Analysis,
    private readonly source: string,
  ) {
    const all = clausesOf(analysis);
    this.isPerson = personTestFor(analysis, source);
    this.acts = all
      .filter((it) => isNarrated(it) && this.isPerson(it.subject))
      .map((it) => ({ ...it, isStated: !isOmitted(it) }));
    this.sentences = [...new Set(all.map(({ sentence }) => sentence.start))];
    this.people = analysis.mentions.filter(this.isPerson);
    for (const mention of this.people) {
      for (const key of keysOf(mention, mention.quoted)) {
        const known = this.mentions.get(key);
        if (known) known.push(mention);
        else this.mentions.set(key, [mention]);
      }
    }
  }

  /** Anyone but the narrator, to whom Japanese goes back without a word. */
  isThirdPerson(subject: Subject): boolean {
    return this.isPerson(subject) && personOf(subject) === undefined;
  }

  /** The character that follows a subject's mention, if it has one. */
  particleOf(subject: Subject): string {
    return subject.kind === "text" ? this.source.charAt(subject.end) : "";
  }

  /** A line break after a stop is taken for a paragraph's end. */
  isOneParagraph(from: Span, to: Span): boolean {
    return !/[。．！？」]\s*\n/.test(this.source.slice(from.end, to.start));
  }

  wordsAt({ start, end }: Span): string {
    return this.source.slice(start, end);
  }

  /** 0 within one sentence. It may count too few, as a sentence with no subject is not known. */
  sentencesBetween(from: Span, to: Span): number {
    const indexOf = ({ start }: Span): number => partitionPoint(this.sentences, (s) => s <= start);
    return indexOf(to) - indexOf(from);
  }

  /** What people do before a predicate, nearest first, up to so many sentences back. */
  actsBefore(predicate: Span, sentences: number): Act[] {
    const isTooFar = (act: Act): boolean =>
      this.sentencesBetween(act.predicate, predicate) > sentences;
    const end = partitionPoint(this.acts, (act) => act.predicate.start < predicate.start);
    return this.acts.slice(partitionPoint(this.acts, isTooFar), end).reverse();
  }

  peopleIn(span: Span): NounMention[] {
    return startingIn(this.people, span);
  }

  /** Where a person of the narration was last named, up to the end of a sentence. */
  lastMention(person: Subject, sentence: Span): NounMention | undefined {
    const lasts = keysOf(person, false).flatMap((key) => {
      const mentions = this.mentions.get(key) ?? [];
      return mentions[partitionPoint(mentions, ({ start }) => start < sentence.end) - 1] ?? [];
    });
    return lasts.sort((a, b) => a.start - b.start).at(-1);
  }
}

/** A word may be linked to a name in one place and not in another, so it goes under both. */
function keysOf(subject: Subject, quoted: boolean): string[] {
  if (subject.entity === undefined) return [identityOf(subject, quoted)];
  return [identityOf(subject, quoted), identityOf({ ...subject, entity: undefined }, quoted)];
}

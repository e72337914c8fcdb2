import type { Decision, Referent } from "../annotations/decision";
import { decisionAt } from "../annotations/placement";
import type { Config } from "../project/config-schema";
import { identityOf } from "../project/identity";
import { narrationOf } from "../project/narration";
import type { Analysis, NounMention } from "../subjects/analysis";
import { EXOPHORS } from "../subjects/candidates";
import type { Reading, Subject, TextSubject } from "../subjects/resolution";
import { overlap, type Span } from "../text/span";
import { type Clause, clausesOf } from "./clauses";
import { characterOf } from "./glosses";
import { isSomeone } from "./noise";

/** A subject that a person may give a predicate. */
export interface Offer {
  readonly kind: "reading" | "cast" | "nearby" | "outside";
  readonly subject: Subject;
  readonly confidence?: number;
}

export interface Scene {
  readonly source: string;
  readonly config: Config;
  /** The model's own, around the predicate, so that the offers stay as they are after a choice. */
  readonly analysis: Analysis;
}

const NEARBY_NOUNS = 12;
const FREQUENT_SUBJECT = 3;

/** The model's readings, the cast, the nouns nearby and the subjects outside the text, once each. */
export function offersFor(clause: Clause, scene: Scene): Offer[] {
  const { predicate, quoted } = clause;
  const { source, config, analysis } = scene;
  const found = decisionAt(analysis.resolutions, predicate);
  const readings: readonly Reading[] = found ? [found, ...found.alternatives] : [];
  const nouns = nearestFirst(
    analysis.mentions.filter((mention) => overlap(mention, predicate) <= 0),
    predicate,
  );
  const cast = config.cast.flatMap(
    (character) =>
      nouns.find((noun) => characterOf(noun, [character])) ??
      findName([character.name, ...character.aliases], predicate, source) ??
      [],
  );
  const narrator = narrationOf(source, config.narrators)(predicate.start, clause);
  const outside = EXOPHORS.map((kind) => ({
    kind,
    entity: kind === "author" ? narrator : undefined,
  }));

  const seen = new Set<string>();
  const isNew = ({ subject }: Offer): boolean => seen.size < seen.add(keyOf(subject, quoted)).size;
  const offer = (kind: Offer["kind"], subjects: readonly Subject[]): Offer[] =>
    subjects.map((subject) => ({ kind, subject })).filter(isNew);
  return [
    ...readings
      .map(({ subject, confidence }) => ({ kind: "reading", subject, confidence }) as const)
      .filter(isNew),
    ...offer("cast", cast),
    ...offer("nearby", likeliestFirst(nouns, scene)).slice(0, NEARBY_NOUNS),
    ...offer("outside", outside),
  ];
}

/** Equal for subjects that a list need not show twice. 私 and the author are both worth a line. */
export function keyOf(subject: Subject, quoted: boolean): string {
  return subject.kind === "text" ? `text ${identityOf(subject, quoted)}` : subject.kind;
}

export function omission(subject: Subject): Pick<Decision, "verdict" | "answers"> {
  const referent: Referent =
    subject.kind === "text"
      ? { kind: "text", start: subject.start, end: subject.end }
      : { kind: subject.kind };
  return { verdict: "omitted", answers: [referent] };
}

/** What comes before the predicate, from the nearest back, and then what follows it. */
function nearestFirst<T extends Span>(spans: readonly T[], predicate: Span): T[] {
  const before = spans.filter(({ start }) => start < predicate.start);
  return [...before.toReversed(), ...spans.slice(before.length)];
}

/** Nouns that are often subjects are mostly people. Each group keeps its order. */
function likeliestFirst(nouns: readonly NounMention[], { analysis, config }: Scene): NounMention[] {
  const counts = new Map<string, number>();
  for (const { subject, quoted } of clausesOf(analysis)) {
    const identity = identityOf(subject, quoted);
    counts.set(identity, (counts.get(identity) ?? 0) + 1);
  }
  const acts = (noun: NounMention): number =>
    Number((counts.get(identityOf(noun, noun.quoted)) ?? 0) >= FREQUENT_SUBJECT);
  return nouns.filter((noun) => isSomeone(noun, config.cast)).sort((a, b) => acts(b) - acts(a));
}

/** A decision points at a mention, so a character who is not named nearby needs one from afar. */
function findName(words: string[], predicate: Span, source: string): TextSubject | undefined {
  const [label = ""] = words;
  const places = words
    .flatMap((word) =>
      [source.lastIndexOf(word, predicate.start - word.length), source.indexOf(word, predicate.end)]
        .filter((start) => start >= 0)
        .map((start) => ({ kind: "text", start, end: start + word.length, label }) as const),
    )
    .sort((a, b) => a.start - b.start);
  return nearestFirst(places, predicate)[0];
}

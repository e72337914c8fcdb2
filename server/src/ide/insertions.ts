import { rivalOf } from "../project/ambiguity";
import { personOf } from "../project/identity";
import type { NounMention } from "../subjects/analysis";
import { labelOf } from "../subjects/labels";
import type { Resolution, Subject } from "../subjects/resolution";
import type { Format } from "../text/formats";
import { escapeText } from "../text/markup/escape";
import { isOneTurn } from "./clauses";
import { outsideInlineMarkup } from "./inline-markup";
import { isNamedInSentence } from "./obvious";

/** A way to write a subject into the text. */
export interface Insertion {
  readonly offset: number;
  /** As it reads: メロスは. */
  readonly words: string;
  /** As the format needs it written. */
  readonly source: string;
}

export interface Manuscript {
  readonly source: string;
  readonly format: Format;
  /** Those of the predicate's sentence, and of the text before it. */
  readonly mentions: readonly NounMention[];
}

type Person = NonNullable<ReturnType<typeof personOf>>;

const PRONOUNS = { first: "私", second: "あなた" } as const;
const PARTIES = { first: "author", second: "reader" } as const;
/** In a quotation, a name is taken for its speaker or listener if that reading is this likely too. */
const MIN_PARTY_CONFIDENCE = 0.4;
const CODE_SPAN = /^`([^`\r\n]+)`([\p{L}\p{N}]*)$/u;

/** With は and with が, for the subject and its rival. None where the sentence has said it already. */
export function insertionsFor(resolution: Resolution, manuscript: Manuscript): Insertion[] {
  const { source, format, mentions } = manuscript;
  const rival = rivalOf(resolution);
  if (!rival && isNamedInSentence(resolution, mentions, source)) return [];
  const offset = outsideInlineMarkup(source, resolution.clause.start, format);
  const subjects = rival ? [resolution.subject, rival.subject] : [asSpoken(resolution)];
  return subjects.flatMap((subject) => {
    const particles = subject.kind === "text" || personOf(subject) ? ["は", "が"] : ["が"];
    return wordsFor(subject, resolution, manuscript).flatMap((word) =>
      particles.map((particle) => ({
        offset,
        words: word + particle,
        source: spell(word, subject, manuscript) + particle,
      })),
    );
  });
}

/** A hint can say メロス in his own speech, but he would not. */
function asSpoken({ subject, alternatives, quoted }: Resolution): Subject {
  if (!quoted || personOf(subject)) return subject;
  const party = alternatives.find(
    (other) => other.confidence >= MIN_PARTY_CONFIDENCE && personOf(other.subject),
  );
  return party?.subject ?? subject;
}

function wordsFor(subject: Subject, resolution: Resolution, manuscript: Manuscript): string[] {
  const person = personOf(subject);
  if (subject.kind !== "text") {
    return person ? pronounsFor(person, resolution, manuscript) : [labelOf(subject, false)];
  }
  const words = person ? [subject.label] : [subject.entity ?? [], subject.label].flat();
  // A label that was cut short is no word.
  return words.filter((word) => !word.includes("…"));
}

/** The word that this voice last used, such as 僕 or 弊社. Failing that, the plainest. */
function pronounsFor(
  person: Person,
  { predicate, quoted }: Resolution,
  { source, mentions }: Manuscript,
): string[] {
  const own = mentions.filter(
    (mention) =>
      mention.quoted === quoted &&
      personOf(mention) === person &&
      (!quoted || isOneTurn(source, mention.start, predicate.start)),
  );
  const used = own.findLast(({ start }) => start < predicate.start) ?? own[0];
  if (used) return [used.label];
  const role = labelOf({ kind: PARTIES[person] }, false);
  return quoted ? [PRONOUNS[person]] : [PRONOUNS[person], role];
}

/** A label is normalised, so the mention gives the spelling when it is the same word. */
function spell(word: string, subject: Subject, { source, format }: Manuscript): string {
  const written = subject.kind === "text" ? source.slice(subject.start, subject.end) : word;
  const isSame = (text: string): boolean => text.normalize("NFKC") === word.normalize("NFKC");
  const code = format === "markdown" || format === "mdx" ? CODE_SPAN.exec(written) : null;
  if (code && isSame(code.slice(1).join(""))) return written;
  return escapeText(isSame(written) ? written : word, format);
}

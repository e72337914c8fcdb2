import { rivalOf } from "../project/ambiguity";
import type { FillConfig } from "../project/fill-schema";
import { isVague, personOf } from "../project/identity";
import type { NounMention } from "../subjects/analysis";
import { labelOf } from "../subjects/labels";
import type { Resolution, Subject } from "../subjects/resolution";
import type { Format } from "../text/formats";
import { insertionsFor } from "../text/markup/insertions";
import type { Replacement } from "../text/prose";
import { isOneTurn } from "./clauses";
import { spokenSubject } from "./fill/words";
import { IN_QUOTATION } from "./glosses";
import { isNamedInSentence } from "./obvious";

/** A way to write a subject into the text. */
export interface Insertion {
  /** As it reads: メロスは. */
  readonly words: string;
  readonly edits: readonly Replacement[];
}

export interface Manuscript {
  readonly source: string;
  readonly format: Format;
  /** Those of the predicate's sentence, and of the text around it. */
  readonly mentions: readonly NounMention[];
  /** For the author, the reader, the speaker and the listener, where the text has none. */
  readonly words: FillConfig["words"];
}

const CODE_SPAN = /^`([^`\r\n]+)`([\p{L}\p{N}]*)$/u;

/** With は and with が, for the subject and its rival. None where the sentence has said it already. */
export function waysToWriteIn(resolution: Resolution, manuscript: Manuscript): Insertion[] {
  const { source, mentions } = manuscript;
  const rival = rivalOf(resolution);
  if (!rival && isNamedInSentence(resolution, mentions, source)) return [];
  const subjects = rival ? [resolution.subject, rival.subject] : [spokenSubject(resolution)];
  return subjects.flatMap((subject) =>
    wordsFor(subject, resolution, manuscript).flatMap((word) =>
      (isVague(subject) ? ["が"] : ["は", "が"]).map((particle) => ({
        words: word + particle,
        edits: editsFor({ subject, word, particle }, resolution, manuscript),
      })),
    ),
  );
}

function wordsFor(subject: Subject, resolution: Resolution, manuscript: Manuscript): string[] {
  if (subject.kind === "author" || subject.kind === "reader") {
    return pronounsFor(subject.kind, resolution, manuscript);
  }
  if (subject.kind !== "text") return [labelOf(subject, false)];
  const words = personOf(subject) ? [subject.label] : [subject.entity ?? [], subject.label].flat();
  // A label that was cut short is no word.
  return words.filter((word) => !word.includes("…"));
}

/** The word that this voice last used, such as 僕 or 弊社. Failing that, the plainest. */
function pronounsFor(
  kind: "author" | "reader",
  resolution: Resolution,
  { source, mentions, words }: Manuscript,
): string[] {
  const { predicate, quoted } = resolution;
  const own = mentions.filter(
    (mention) =>
      mention.quoted === quoted &&
      personOf(mention) === personOf({ kind }) &&
      (!quoted || isOneTurn(source, mention.start, resolution)),
  );
  const used = own.findLast(({ start }) => start < predicate.start) ?? own[0];
  if (used) return [used.label];
  if (quoted) return [words[IN_QUOTATION[kind]]];
  return [...new Set([words[kind], labelOf({ kind }, false)])];
}

/** A label is normalised, so the mention gives the spelling when it is the same word. */
function editsFor(
  { subject, word, particle }: { subject: Subject; word: string; particle: string },
  { clause }: Resolution,
  { source, format }: Manuscript,
): Replacement[] {
  const written = subject.kind === "text" ? source.slice(subject.start, subject.end) : word;
  const isSame = (text: string): boolean => text.normalize("NFKC") === word.normalize("NFKC");
  const text = (isSame(written) ? written : word) + particle;
  const edits = insertionsFor(source, format, [{ ...clause, text }]);
  const code = format === "markdown" || format === "mdx" ? CODE_SPAN.exec(written) : null;
  const isCode = code !== null && isSame(code.slice(1).join(""));
  return isCode ? edits.map((edit) => ({ ...edit, text: written + particle })) : edits;
}

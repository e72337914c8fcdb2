import { characterNamed } from "../project/cast";
import type { Character } from "../project/config-schema";
import { personOf } from "../project/identity";
import type { Subject } from "../subjects/resolution";
import { type Language, speakerOf } from "../support/language";

const say = speakerOf({
  author: { en: "the author: I/we", ja: "書き手：私・私たち" },
  reader: { en: "the reader: you", ja: "読み手：あなた" },
  speaker: { en: "the speaker: I/we", ja: "話している人：私・私たち" },
  listener: { en: "the listener: you", ja: "話しかけられている人：あなた" },
  someone: { en: "someone, or people in general", ja: "不特定の人" },
  something: { en: "something", ja: "不特定の物事" },
  first: { en: "I/we", ja: "一人称" },
  second: { en: "you", ja: "二人称" },
});

export const IN_QUOTATION = { author: "speaker", reader: "listener" } as const;

export interface Audience {
  readonly language: Language;
  readonly cast: readonly Character[];
}

/** What a translator would put for a subject: "Melos, he", or "the reader: you". */
export function glossOf(
  subject: Subject,
  quoted: boolean,
  { language, cast }: Audience,
): string | undefined {
  const person = personOf(subject);
  const character = characterOf(subject, cast);
  if (character ?? (person && subject.entity !== undefined)) {
    // Nobody calls themselves "he".
    const pronoun = person ? say(language, person) : character?.pronoun;
    return [character?.english, pronoun].filter(Boolean).join(", ") || undefined;
  }
  if (subject.kind === "text") return undefined;
  const { kind } = subject;
  const isParty = kind === "author" || kind === "reader";
  return say(language, quoted && isParty ? IN_QUOTATION[kind] : kind);
}

export function characterOf(subject: Subject, cast: readonly Character[]): Character | undefined {
  const name = subject.entity ?? (subject.kind === "text" ? subject.label : undefined);
  return name === undefined ? undefined : characterNamed(cast, name);
}

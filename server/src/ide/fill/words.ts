import { characterNamed } from "../../project/cast";
import type { Config } from "../../project/config-schema";
import { FIELD, type FillConfig, type TemplateField } from "../../project/fill-schema";
import { isVague, personOf } from "../../project/identity";
import { fullLabelOf } from "../../subjects/labels";
import type { Resolution, Subject } from "../../subjects/resolution";
import type { Excerpts } from "../excerpts";
import { percent } from "../percent";

/** A subject to be written in. */
export interface Filling {
  readonly resolution: Resolution;
  readonly offset: number;
  readonly particle: "は" | "が";
}

/** A hint prefers a name to "speaker", 私 or おまえ, when the name is about as likely. */
const NAME_MARGIN = 0.1;
const PLURAL = /^(?:我々|われわれ|当社|弊社|当店)$/;

/** The subject as its sentence would put it: in their own words, people do not use their names. */
export function spokenSubject({ subject, alternatives, confidence, quoted }: Resolution): Subject {
  if (!quoted || subject.kind !== "text" || personOf(subject)) return subject;
  const role = alternatives.find(
    (other) => personOf(other.subject) && other.confidence >= confidence - NAME_MARGIN,
  );
  return role?.subject ?? subject;
}

/** A template with its fields filled in, as plain text. */
export function render(
  template: string,
  filling: Filling,
  config: Config,
  excerpts: Excerpts,
): string {
  const fields = fieldsOf(filling, config, excerpts);
  return template.replace(FIELD, (_, name: TemplateField) => fields[name]);
}

function fieldsOf(
  { resolution, particle }: Filling,
  { cast, fill }: Config,
  excerpts: Excerpts,
): Record<TemplateField, string> {
  const { subject, quoted, predicate, confidence } = resolution;
  const spoken = spokenSubject(resolution);
  const word = wordFor(spoken, quoted, fill.words);
  const label = fullLabelOf(subject, quoted);
  const character = characterNamed(cast, subject.entity ?? label);
  const pronoun = pronounFor(spoken) ?? character?.pronoun;
  const english = character?.english ?? pronounFor(spoken) ?? word;
  const known = [character?.english, pronoun].filter(Boolean).join(", ");
  return {
    subject: word,
    particle,
    label,
    english,
    pronoun: pronoun ?? english,
    gloss: known === "" ? label : `${label} / ${known}`,
    predicate: excerpts.textOf(predicate),
    confidence: percent(confidence),
  };
}

/** A narrator stays 私, as a name would turn the translation into the third person. */
function wordFor(subject: Subject, quoted: boolean, words: FillConfig["words"]): string {
  switch (subject.kind) {
    case "author":
      return quoted ? words.speaker : words.author;
    case "reader":
      return quoted ? words.listener : words.reader;
    case "text":
      return personOf(subject) ? subject.label : (subject.entity ?? subject.label);
    default:
      return fullLabelOf(subject, quoted);
  }
}

function pronounFor(subject: Subject): string | undefined {
  if (isVague(subject)) return subject.kind;
  const person = personOf(subject);
  if (person !== "first") return person && "you";
  return subject.kind === "text" && PLURAL.test(subject.label) ? "we" : "I";
}

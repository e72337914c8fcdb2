import type { Character } from "../project/config-schema";
import type { Subject } from "../subjects/resolution";
import { characterOf } from "./glosses";

/** Words that stand for something else each time. */
const POINTING = /^(?:[こそあど](?:[れこ]ら?|ちら)|何|なに|誰|だれ|自分|[一1]つ|ひとつ)$/;
/** Nouns that are all grammar, with or without the modifier that a label gives them. */
const FORMAL =
  /^(?:場合|必要|人|者|時|気|訳|間|点)$|(?:^|[ぁ-ん])(?:[事物方所の]|もの|ほう|とき)$|こと$|ところ$/;

/** Whether a subject is someone or something in particular, and so worth a place in a list. */
export function isSomeone(subject: Subject, cast: readonly Character[]): boolean {
  if (subject.kind !== "text") return subject.kind === "author" || subject.kind === "reader";
  const name = subject.entity ?? subject.label;
  return !(POINTING.test(name) || FORMAL.test(name)) || characterOf(subject, cast) !== undefined;
}

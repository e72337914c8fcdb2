import { HONORIFIC } from "../subjects/roles";
import { VIEWPOINTS } from "../subjects/viewpoints";
import { verbatim } from "../text/prose";
import { removeRuby } from "../text/ruby";
import { overlap, type Span } from "../text/span";
import { type Answer, membersOf, type Referent } from "./decision";

const PUNCTUATION = /[\p{P}\s|]/gu;
/** A mention may be selected with its particle, as a KNP phrase always is. */
const PARTICLE = "(?:から|[にでとへの])?[はもがを]?";
const FINAL_PARTICLE = new RegExp(`(?<=.)${PARTICLE}$`, "u");
const ONLY_PARTICLE = new RegExp(`^${PARTICLE}$`, "u");
/** The others often end a word in kana: はると, あやの, こども. */
const SURE_PARTICLE = /(?<=.)[はがを]+$/u;
const ENDS_IN_HIRAGANA = /[ぁ-ん]$/;

/** Whether two answers are one subject: one name, or one mention selected in two ways. */
export function isSameSubject(source: string, a: Answer, b: Answer): boolean {
  const isSame = (x: Referent, y: Referent): boolean =>
    nameOf(source, x) === nameOf(source, y) ||
    isLongerForm(source, x, y) ||
    isLongerForm(source, y, x);
  const covers = (x: Answer, y: Answer): boolean =>
    membersOf(x).every((member) => membersOf(y).some((other) => isSame(member, other)));
  return covers(a, b) && covers(b, a);
}

/** The same for every mention of one name. That of a mention starts with `=`. */
export function subjectKey(source: string, answer: Answer): string {
  return membersOf(answer)
    .map((member) => nameOf(source, member))
    .sort()
    .join("+");
}

/** The head comes last: 走るメロス is メロス, but 王の妹 is not 王. */
function isLongerForm(source: string, long: Referent, short: Referent): boolean {
  if (long.kind !== "text" || short.kind !== "text" || overlap(long, short) <= 0) return false;
  const addsParticle =
    short.end < long.end && ONLY_PARTICLE.test(source.slice(short.end, long.end));
  return addsParticle || wordsOf(source, long).endsWith(wordsOf(source, short));
}

function nameOf(source: string, referent: Referent): string {
  if (referent.kind !== "text") return referent.kind;
  const words = wordsOf(source, referent);
  return isAuthor(words) ? "author" : `=${words}`;
}

function isAuthor(words: string): boolean {
  // 自分 is anyone's own self.
  return words === "筆者" || (words !== "自分" && VIEWPOINTS.get(words) === "firstPerson");
}

/** In doubt the ending stays: a false dispute gets adjudicated, but a false agreement is gold. */
function wordsOf(source: string, span: Span): string {
  const text = textOf(source, span);
  const bare = text.replace(FINAL_PARTICLE, "");
  const isWhole = !ENDS_IN_HIRAGANA.test(bare) || HONORIFIC.test(bare) || VIEWPOINTS.has(bare);
  return (isWhole ? bare : text.replace(SURE_PARTICLE, "")).replace(HONORIFIC, "");
}

function textOf(source: string, { start, end }: Span): string {
  const { text } = removeRuby(verbatim(source.slice(start, end)));
  return text.normalize("NFKC").replace(PUNCTUATION, "");
}

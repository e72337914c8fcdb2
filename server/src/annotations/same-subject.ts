import { overlap, type Span } from "../text/span";
import { type Answer, membersOf, type Referent } from "./decision";

const PUNCTUATION = /[\p{P}\s]/gu;
/** A mention may be selected with its particle, as a KNP phrase always is. */
const PARTICLE = /(?<=.)(?:には|では|とは|にも|から|[はがをにのともへ])+$/u;
const HONORIFIC = /(?<=.)(?:さん|さま|様|くん|君|ちゃん|氏)$/u;
const FIRST_PERSON = /^(?:私|わたし|わたくし|あたし|僕|ぼく|俺|おれ|筆者)$/;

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
  return wordsOf(source, long).endsWith(wordsOf(source, short));
}

function nameOf(source: string, referent: Referent): string {
  if (referent.kind !== "text") return referent.kind;
  const words = wordsOf(source, referent);
  return FIRST_PERSON.test(words) ? "author" : `=${words}`;
}

function wordsOf(source: string, { start, end }: Span): string {
  const text = source.slice(start, end).normalize("NFKC");
  return text.replace(PUNCTUATION, "").replace(PARTICLE, "").replace(HONORIFIC, "");
}

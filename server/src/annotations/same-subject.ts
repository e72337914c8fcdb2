import { overlap } from "../text/span";
import { type Answer, membersOf, type Referent } from "./decision";

const PUNCTUATION = /[\p{P}\s]/gu;
/** A mention may be selected with its particle, as a KNP phrase always is. */
const PARTICLE = /(?<=.)(?:には|では|とは|にも|から|[はがをにのともへ])+$/u;
const HONORIFIC = /(?<=.)(?:さん|さま|様|くん|君|ちゃん|氏)$/u;
const FIRST_PERSON = /^(?:私|わたし|わたくし|あたし|僕|ぼく|俺|おれ|筆者)$/;

/** Whether two answers are one subject: they overlap, or call it by the same name. */
export function isSameSubject(source: string, a: Answer, b: Answer): boolean {
  const isSame = (x: Referent, y: Referent): boolean =>
    (x.kind === "text" && y.kind === "text" && overlap(x, y) > 0) ||
    nameOf(source, x) === nameOf(source, y);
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

function nameOf(source: string, referent: Referent): string {
  if (referent.kind !== "text") return referent.kind;
  const words = source
    .slice(referent.start, referent.end)
    .normalize("NFKC")
    .replace(PUNCTUATION, "");
  const name = words.replace(PARTICLE, "").replace(HONORIFIC, "");
  return FIRST_PERSON.test(name) ? "author" : `=${name}`;
}

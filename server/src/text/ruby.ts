import { removeAozoraNotes } from "./aozora";
import { type Prose, type Replacement, replaceAll, rewrite } from "./prose";

const EMPHASIS = /《《([^《》\n]{1,500})》》/g;

/** A bar marks where the base starts. Narou also takes a reading in parentheses. */
const MARKED_RUBY =
  /[｜|](?:([^｜|《》\n]{1,100})《[^《》\n]{1,100}》|([^｜|《（(\s]{1,20})[（(][ぁ-ヿ]{1,20}[）)]|(?=《))/g;

/** Without a bar, the base is the run of one script before it. A title in 《》 often has kanji. */
const UNMARKED_RUBY = new RegExp(
  String.raw`《(?<=((?:[\p{sc=Han}\p{M}〆ヶ〓]{1,20}|[ァ-ヺー]{1,20}|[\p{LC}\p{Nd}]{1,40}))《)` +
    String.raw`(?=[^《》\n]{0,50}[ぁ-ヿｦ-ﾝ])[^《》\n\p{sc=Han}]{1,100}》`,
  "gu",
);

/**
 * Removes the ruby, emphasis and notes of Aozora Bunko, Kakuyomu and Narou. A base maps to its whole
 * group, so that no hint stands inside one.
 */
export function removeRuby(prose: Prose): Prose {
  const noteless = removeAozoraNotes(prose);
  const plain = rewrite(noteless, emphasisMarks(noteless.text));
  const unmarked = replaceAll(plain, MARKED_RUBY, (match) => match[1] ?? match[2] ?? "");
  return rewrite(unmarked, unmarkedGroups(unmarked.text));
}

/** Emphasis can span a clause, so its marks go with its first and last characters only. */
function* emphasisMarks(text: string): Generator<Replacement> {
  for (const { 0: group, 1: words = "", index: start } of text.matchAll(EMPHASIS)) {
    const end = start + group.length;
    if (words.length === 1) {
      yield { start, end, text: words };
    } else {
      yield { start, end: start + "《《".length + 1, text: words.slice(0, 1) };
      yield { start: end - "》》".length - 1, end, text: words.slice(-1) };
    }
  }
}

function* unmarkedGroups(text: string): Generator<Replacement> {
  for (const { 0: reading, 1: base = "", index } of text.matchAll(UNMARKED_RUBY)) {
    yield { start: index - base.length, end: index + reading.length, text: base };
  }
}

import { partitionPoint } from "../../support/arrays";
import type { Replacement } from "../prose";
import { escapeText } from "./escape";
import type { Remark } from "./insertions";
import { spanOf } from "./pieces";

/** An extracted comment, which editors show as a note for translators. */
const MARK = "#. shugo: ";
const OUR_NOTE = /^#\. shugo: .*(?:\r\n?|\n)?/gm;
/** From where an entry's extracted comments end to its `msgid`. */
const ENTRY_HEAD = /^(?:#[:,|].*[\r\n]+)*(?:[ \t]*msgctxt\b(?:\s*".*")+\s*?)?^[ \t]*msgid\b/gm;

/** The edits, in order, that give each entry its notes in place of those that Shugo gave it before. */
export function poNotes(source: string, notes: readonly Remark[]): Replacement[] {
  const lineEnd = /\r\n?|\n/.exec(source)?.[0] ?? "\n";
  const entries = Array.from(source.matchAll(ENTRY_HEAD), ({ index }) => index);
  const additions = notes.map(({ start: offset, text }) => {
    const start = entries[partitionPoint(entries, (entry) => entry <= offset) - 1] ?? 0;
    return { start, end: start, text: MARK + escapeText(text, "plain") + lineEnd };
  });
  const removals = Array.from(source.matchAll(OUR_NOTE), (note) => ({ ...spanOf(note), text: "" }));
  return [...additions, ...removals].sort((a, b) => a.start - b.start);
}

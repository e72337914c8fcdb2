import { describe, expect, it } from "vitest";
import { rewrite, verbatim } from "../prose";
import { declareUtf8 } from "./charset";
import { poNotes } from "./po-notes";
import { xliffNotes } from "./xliff-notes";

function annotate(write: typeof poNotes, source: string, ...texts: string[]): string {
  const start = source.indexOf("座った");
  const notes = texts.map((text) => ({ start, end: start + 3, text }));
  return rewrite(verbatim(source), write(source, notes)).text;
}

const PO_HEAD = 'msgid "駅"\nmsgid_plural "駅"\nmsgstr[0] ""\n\n# 訳注\n#. theirs\n';
const PO_TAIL = '#: a.c:1\n#, fuzzy\nmsgctxt ""\n"menu"\nmsgid ""\n"座った"\nmsgstr ""\n';

/** ^ marks where the notes go. */
const CASES: [string, typeof poNotes, string, string][] = [
  [
    "XLIFF 1.2",
    xliffNotes,
    "<trans-unit>\n  <source>座った</source>\n  <target/>^\n  <note>theirs</note>\n</trans-unit>",
    '\n  <note from="shugo">A&amp;B</note>\n  <note from="shugo">姉</note>',
  ],
  [
    "XLIFF 2",
    xliffNotes,
    "<unit>\n ^<originalData/>\n <segment><source>座った</source></segment>\n</unit>",
    '<notes>\n   <note category="shugo">A&amp;B</note>\n   <note category="shugo">姉</note>\n </notes>\n ',
  ],
  [
    "XLIFF 2 with notes and a prefix",
    xliffNotes,
    "<x:unit><x:notes><x:note>theirs</x:note>^</x:notes><x:segment><x:source>座った</x:source></x:segment></x:unit>",
    '<x:note category="shugo">A&amp;B</x:note><x:note category="shugo">姉</x:note>',
  ],
  ["PO", poNotes, `${PO_HEAD}^${PO_TAIL}`, "#. shugo: A&B\n#. shugo: 姉\n"],
];

describe.each(CASES)("notes in %s", (_, write, marked, notes) => {
  it.each(["\n", "\r\n"])("go in their place, and replace earlier ones (%j)", (lineEnd) => {
    const [source = "", expected = ""] = ["", notes].map((it) =>
      marked.replace("^", it).replaceAll("\n", lineEnd),
    );
    expect(annotate(write, source, "A&B", "姉")).toBe(expected);
    expect(annotate(write, annotate(write, source, "兄"), "A&B", "姉")).toBe(expected);
    expect(annotate(write, expected)).toBe(source);
  });
});

it.each([
  ["xliff", "<?xml version='1.0' encoding='^'?><a>encoding='x'</a>"],
  ["html", '<meta http-equiv="Content-Type" content="text/html; charset=^">'],
  ["po", 'msgstr ""\n"Content-Type: text/plain; charset=^\\n"'],
] as const)("makes %s declare UTF-8", (format, marked) => {
  expect(declareUtf8(marked.replace("^", "Shift_JIS"), format)).toBe(marked.replace("^", "UTF-8"));
});

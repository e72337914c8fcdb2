import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Format, removeMarkup } from "../formats";
import { rewrite, verbatim } from "../prose";
import { insertionsFor } from "./insertions";

/** Writes a text at the ^, for a clause that ends in った. */
function insert(marked: string, format: Format, text = "姉は"): string {
  const source = marked.replace("^", "");
  const remark = { start: marked.indexOf("^"), end: source.indexOf("った") + 2, text };
  return rewrite(verbatim(source), insertionsFor(source, format, [remark])).text;
}

describe("insertionsFor", () => {
  it.each<[Format, string, string]>([
    ["markdown", "- **[^改札](a)**を通った", "- **姉は[改札](a)**を通った"],
    ["markdown", "- **^改札**を通った", "- 姉は**改札**を通った"],
    ["markdown", "**^「改札」** を通った", "**姉は「改札」** を通った"],
    ["markdown", "**^改札を通った", "**姉は改札を通った"],
    ["markdown", "[駅: ^改札][]を通った", "姉は[駅: 改札][]を通った"],
    ["markdown", "[駅: ^改札](a)を通った", "[駅: 姉は改札](a)を通った"],
    [
      "html",
      '<p><a href="a"><b>^改札</b></a>を通った',
      '<p>姉は<a href="a"><b>改札</b></a>を通った',
    ],
    ["latex", "\\item \\emph{^改札}を通った", "\\item 姉は\\emph{改札}を通った"],
    ["review", "@<b>{^改札}を通った", "姉は@<b>{改札}を通った"],
    ["vtt", "<v 母>^改札を</v>通った", "<v 母>姉は改札を</v>通った"],
  ])("keeps the %s markup of %s", (format, marked, expected) => {
    expect(insert(marked, format)).toBe(expected);
  });

  it("keeps a name out of the ruby that follows it", () => {
    expect(insert("^改札《かいさつ》を通った", "plain", "姉")).toBe("姉｜改札《かいさつ》を通った");
    expect(insert("^改札《かいさつ》を通った", "plain")).toBe("姉は改札《かいさつ》を通った");
  });

  it("gives XLIFF's segmented source the same text as its source", () => {
    const unit = (subject: string, mark = ""): string =>
      `<trans-unit><source>R&amp;D。 ${subject}<g>${mark}席</g>に座った。</source>` +
      `<seg-source><mrk>R&#38;D。</mrk> <mrk>${subject}<g>席</g>に座った。</mrk></seg-source></trans-unit>`;
    expect(insert(unit("", "^"), "xliff")).toBe(unit("姉は"));
  });

  it("ends a CDATA section around text that needs escaping", async () => {
    const marked = "<trans-unit><source><![CDATA[朝、^座った。]]></source></trans-unit>";
    const { text } = await removeMarkup(insert(marked, "xliff", "R&D]]>"), "xliff");
    expect(text.trim()).toBe("朝、R&D]]>座った。");
  });

  const MARKS = Array.from("\\`*_[]()<>&;|~${}#+=!:-.\"'^%@/1a姉");
  it.each<[Format, string]>([
    ["markdown", "^座った。"],
    ["mdx", "^座った。"],
    ["html", "<p>^座った。</p>"],
    ["vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\n朝、^座った。"],
    ["xliff", "<trans-unit><source>^座った。</source></trans-unit>"],
  ])("writes any text so that %s reads it as it is", async (format, marked) => {
    const texts = fc.string({ unit: fc.constantFrom(...MARKS), minLength: 1, maxLength: 8 });
    const readsBack = fc.asyncProperty(texts, async (text) => {
      const prose = await removeMarkup(insert(marked, format, text), format);
      expect(prose.text).toContain(`${text}座った。`);
    });
    await fc.assert(readsBack, { seed: 8, numRuns: 300 });
  });

  it.each<[Format, string, string]>([
    ["latex", "[A&B_1] 5% \\x", "{[}A\\&B\\_1{]} 5\\% \\textbackslash{}x"],
    ["review", "//@<b>{x}", "／/＠<b>｛x｝"],
    ["srt", "<i>{\\an8}\n\n-->", "＜i＞｛\\an8｝ --＞"],
    ["po", '"%s" \\ {0}', '\\"％s\\" \\\\ ｛0｝'],
  ])("disarms what %s would take for markup", (format, text, expected) => {
    expect(insert("^座った", format, text)).toBe(`${expected}座った`);
  });
});

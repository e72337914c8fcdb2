import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { range } from "../support/arrays";
import { FORMATS, readProse } from "./formats";
import { CLEAN_SENTENCES, sentencesOf, sourceOf, wrap } from "./reading.fixture";
import { MAX_SENTENCE_LENGTH, splitSentences } from "./sentences";

const SETTINGS = { seed: 5, numRuns: 150 };

const FRAGMENTS = [
  ...["姉は", "座っ", "た", "。", "、", "「", "」", "(", ")", "…", "!", ".", ",", "．", "a", "1"],
  ...["\n", "\n\n", "\r\n", " ", "    ", "\t", "　", "\0", "\ud83c", "\udf89", "\u200d", "\u3099"],
  ...["\u{e0100}", "ﾍ", "ﾞ", "🎉", "🇯🇵", "🏽", "｜", "|", "《", "》", "《す》", "※", "［＃", "］"],
  ...["*", "**", "`", "```", "[", "]", "](", "![", "# ", "> ", "- ", "|-|", "---", "[^1]:", "$"],
  ...["<", ">", "<p>", "</p>", "<ruby>", "</ruby>", "<rt>", "<code>", "</code>", "<br>", "<!--"],
  ...["&amp;", "&#x3099;", "&fjlig;", "&", "<![CDATA[", "]]>", "<segment><source>", "</source>"],
  ...["\\", "{", "}", "%", "\\ruby{", "\\verb", "\\begin{", "\\item", "\\section{", "\\\\"],
  ...["@<b>{", "@<ruby>{", "@<href>{", "//list{", "//}", "//footnote[a][", "= ", " * "],
  ...["\n0:01 --> 0:02\n", "→", '\nmsgid "', '\nmsgstr "', '"\n', "\\n"],
];
const soup = fc
  .array(fc.constantFrom(...FRAGMENTS), { maxLength: 60, size: "max" })
  .map((parts) => parts.join(""));

describe.each(FORMATS)("any text read as %s", (format) => {
  it("maps in order to whole graphemes inside the source", async () => {
    const segmenter = new Intl.Segmenter("ja");
    const property = fc.asyncProperty(soup, async (source) => {
      const bounds = new Set(Array.from(segmenter.segment(source), ({ index }) => index)).add(
        source.length,
      );
      const prose = await readProse(source, format);
      const spans = range(0, prose.text.length)
        .filter((start) => prose.text.charAt(start).trim() !== "")
        .map((start) => prose.toSource({ start, end: start + 1 }));
      const faults = spans.filter(
        ({ start, end }, i) =>
          !bounds.has(start) ||
          !bounds.has(end) ||
          start >= end ||
          start < (spans[i - 1]?.start ?? 0),
      );
      expect(faults).toEqual([]);
    });
    await fc.assert(property, SETTINGS);
  });
});

it("splits any text without loss", () => {
  const property = fc.property(soup, fc.integer({ min: 1, max: 4 }), (part, times) => {
    const text = part.repeat(times);
    const sentences = splitSentences(text);
    for (const sentence of sentences) {
      expect(text.slice(sentence.start, sentence.end)).toBe(sentence.text);
      expect(sentence.text.length).toBeLessThanOrEqual(MAX_SENTENCE_LENGTH);
    }
    const joined = sentences.map((sentence) => sentence.text).join("");
    expect(joined.replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
  });
  fc.assert(property, SETTINGS);
});

describe("a harmless rewriting", () => {
  const sentence = fc.constantFrom(
    ...CLEAN_SENTENCES,
    "母は「もう遅い。寝なさい。」と言って、電気を消した。",
    "電車がなかなか来ないので、ガイドブックを読みはじめた。",
    "窓の外には3本の桜が並んでいる。",
  );
  const paragraph = fc
    .array(sentence, { minLength: 4, maxLength: 8 })
    .map((parts) => parts.join(""));
  const story = fc
    .array(paragraph, { minLength: 2, maxLength: 4 })
    .map((parts) => `${parts.join("\n\n")}弟は眠った。`);

  const REWRITINGS: readonly ((text: string, column: number) => string)[] = [
    (text) => text.replaceAll("切符", "｜切符《きっぷ》").replaceAll("座", "座《すわ》"),
    (text) => text.replaceAll("ベンチ", "ﾍﾞﾝﾁ").replaceAll("3", "３"),
    (text) => text.replaceAll("、", "，").replaceAll("。", "．"),
    (text) => text.replace(/^(?=.)/gm, "　"),
    wrap,
    (text) => text.normalize("NFD"),
    (text) => text.replaceAll("\n", "\r\n"),
    (text) => `\ufeff${text}`,
  ];

  it.each(["plain", "markdown"] as const)(
    "leaves the sentences of %s as they were",
    async (format) => {
      const property = fc.asyncProperty(
        story,
        fc.subarray([...REWRITINGS]),
        fc.integer({ min: 12, max: 40 }),
        async (clean, rewritings, column) => {
          const source = rewritings.reduce((text, rewrite) => rewrite(text, column), clean);
          expect(await sentencesOf(source, format)).toEqual(await sentencesOf(clean));
          expect(await sourceOf("眠", source, format)).toBe("眠");
        },
      );
      await fc.assert(property, SETTINGS);
    },
  );
});

import fc from "fast-check";
import { expect, it } from "vitest";
import type { Format } from "../../server/src/text/formats";
import { freshAnalyzer, paragraphs, remark } from "./model.fixture";

const SECOND = "改札を⟦姉が⟧通って、ベンチに⟦姉が⟧座った。";
const CLEAN = `姉は駅で切符を買った。${SECOND}`;

it.each<[string, string, Format?]>([
  ["the clean form", CLEAN],
  ["a BOM and CRLF", `\ufeff姉は駅で切符を買った。\r\n\r\n${SECOND}\r\n`],
  ["decomposed marks", CLEAN.replace("ベ", "ヘ\u3099").replace("で", "て\u3099")],
  ["half-width katakana", CLEAN.replace("ベンチ", "ﾍﾞﾝﾁ")],
  ["invisible characters", CLEAN.replace("座", "座\u{e0100}").replace("符", "\u200b符\u00ad")],
  ["astral characters", `🎉🎉\n${CLEAN}`],
  ["NUL and a lone surrogate", `\0\ud800\n${CLEAN}`],
  ["，．", CLEAN.replaceAll("。", "．").replace("、", "，")],
  ["indentation", `　姉は駅で切符を買った。\n  ${SECOND}`],
  ["an unclosed quotation", `「あ\n${CLEAN}`],
  ["ruby and notes", `［＃ここから２字下げ］${CLEAN.replace("座", "｜座《すわ》")}`],
  ["a wrapped paragraph", CLEAN.replace("座っ", "座っ\n"), "markdown"],
  [
    "Markdown",
    `---\ntitle: 兄は寝た\n---\n${CLEAN.replace("切符", "[**切符**](a.md)")}`,
    "markdown",
  ],
  ["HTML", `<script>兄は寝た。</script><p>${CLEAN.replace("駅", "&#x99c5;")}</p>`, "html"],
  ["LaTeX", `% 兄は寝た。\n${CLEAN.replace("切符", "\\textbf{切符}")}`, "latex"],
  ["Re:VIEW", `#@# 兄は寝た。\n${CLEAN.replace("切符", "@<b>{切符}")}`, "review"],
  [
    "subtitles",
    `1\n00:00:01,000 --> 00:00:02,000\n${CLEAN.replace("、", "、\n\n2\n00:00:02,000 --> 00:00:03,000\n")}\n`,
    "srt",
  ],
  ["PO", `msgid "a"\nmsgstr "姉は駅で切符を買った。"\n\nmsgid "b"\nmsgstr "${SECOND}"\n`, "po"],
  [
    "XLIFF",
    `<xliff version="1.2"><file><body><trans-unit id="1"><source>姉は駅で切符を買った。</source></trans-unit><trans-unit id="2"><source>${SECOND}</source></trans-unit></body></file></xliff>`,
    "xliff",
  ],
])("gives the same hints with %s", async (_, marked, format) => {
  expect(await remark(marked, format)).toBe(marked);
});

const SOURCE = paragraphs(9).join("\n");

const REWRITINGS: Record<string, (text: string, width: number) => string> = {
  lineEnds: (text) => text.replaceAll("\n", "\r\n\r\n"),
  ruby: (text) => text.replaceAll("切符", "｜切符《きっぷ》").replaceAll("座", "座《すわ》"),
  characterWidth: (text) =>
    text.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]).replaceAll("ベンチ", "ﾍﾞﾝﾁ"),
  wrapping: (text, width) =>
    text.replace(/\s/g, "").replace(new RegExp(`.{${width}}`, "g"), "$&\n"),
};

async function hintsOn(source: string) {
  const { resolutions } = await freshAnalyzer().analyze(source, "plain");
  return resolutions.map(({ predicate: { start, end }, subject, confidence }) => ({
    words: source
      .slice(start, end)
      .replace(/《[^]*?》|[｜\s]/g, "")
      .normalize("NFKC"),
    subject: subject.kind === "text" ? subject.label : subject.kind,
    confidence,
  }));
}

it("leaves hints on the same words after any harmless rewritings", async () => {
  const expected = await hintsOn(SOURCE);
  expect(expected.length).toBeGreaterThan(8);
  const rewritings = fc.subarray(Object.keys(REWRITINGS), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(rewritings, fc.integer({ min: 20, max: 40 }), async (names, width) => {
      const source = names.reduce((text, name) => REWRITINGS[name](text, width), SOURCE);
      expect(await hintsOn(source)).toEqual(expected);
    }),
    { seed: 1, numRuns: 20 },
  );
});

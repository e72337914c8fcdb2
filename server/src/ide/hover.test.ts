import { Autolink, parser, Strikethrough } from "@lezer/markdown";
import { decodeHTML } from "entities";
import { describe, expect, it } from "vitest";
import { hoverText } from "./hover";
import { HOVER_TAGS } from "./hover-html";
import { evidenceWith, resolutionWith } from "./resolution.fixture";
import { languageOf } from "./wording";

const MARKDOWN = { language: "en", allowedTags: [] } as const;
const HTML = { language: "en", allowedTags: HOVER_TAGS } as const;

const LOOKALIKES = [
  "![a](http://127.0.0.1/x)",
  "<img src=x>",
  "</details><b>",
  "`a`*b*_c_~~d~~",
  "http://localhost www.example.com a@example.com",
  "&lt;\\",
  "a\n\n# b",
  "$& {rival} $(zap)",
];

/** A resolution with one text in every place where a hover quotes the document. */
function quoting(label: string): ReturnType<typeof resolutionWith> {
  const subject = { kind: "text", start: 0, end: 1, label } as const;
  const alternatives = [{ subject, confidence: 0.1 }];
  return resolutionWith({ subject, alternatives, evidence: evidenceWith(label) });
}

function markupIn(markdown: string): string[] {
  const names: string[] = [];
  const tree = parser.configure([Autolink, Strikethrough]).parse(markdown);
  tree.iterate({ enter: ({ name }) => void names.push(name) });
  return names.filter((name) => name !== "Escape");
}

describe("in plain Markdown", () => {
  it("gives the subject, the next candidates and each column's part", () => {
    expect(hoverText(resolutionWith(), MARKDOWN)).toMatchInlineSnapshot(`
      "**姉が** · confidence 93%

      Next candidates: 筆者 4% · 切符 1%

      Why 姉, not 筆者 \`+2.75\`

      - \`████████ +2.00\` The noun and the predicate (BASE)
        - \`+2.00\` the two phrases 「を買った」 (with their fit, and how the noun has been mentioned)
      - \`░░░····· −0.75\` Word order (SURFSEQ)
        - \`−0.25\` words before 「を買った」
        - \`−0.25\` words in between 「を買った」 (with distance, topic, quotation and nearby subjects)
        - \`−0.25\` words after 「を買った」
      - \`████···· +1.00\` Sentence structure (DEPTREE)
        - \`+0.25\` words that link the two 「を買った」
        - \`+0.25\` the predicate’s modifiers 「を買った」
        - \`+0.25\` the noun’s modifiers 「を買った」
        - \`+0.25\` the rest of the sentence 「を買った」
      - \`██······ +0.50\` Head start (bias)

      What favours an omitted subject \`+1.50\`

      - \`██████·· +1.50\` Around the predicate (PREDCONTEXT)
        - \`+0.50\` the predicate 「を買った」
        - \`+0.50\` words before it 「を買った」
        - \`+0.50\` words after it 「を買った」"
    `);
  });

  it("gives just the readings when there is no evidence", () => {
    const resolution = resolutionWith({ evidence: undefined, quoted: true });
    expect(hoverText(resolution, { ...MARKDOWN, language: "ja" })).toBe(
      "**姉が** · 確信度 93%\n\n次の候補: 話し手 4% · 切符 1%",
    );
  });

  it.each(LOOKALIKES)("leaves %j as text", (text) => {
    const hover = hoverText(quoting(text), MARKDOWN);
    expect(markupIn(hover)).toEqual(markupIn(hoverText(quoting("姉"), MARKDOWN)));
  });
});

describe("in HTML", () => {
  const tagsIn = (html: string): string[] => html.match(/<[^>]*>/g) ?? [];

  it("opens each column set onto its columns, with a bar for every row", () => {
    const hover = hoverText(resolutionWith(), HTML);
    expect(hover.match(/<details>/g)).toHaveLength(4);
    expect(hover.match(/<img src="data:/g)).toHaveLength(4 + 11 + 1);
  });

  it.each(LOOKALIKES)("leaves %j as text", (text) => {
    const hover = hoverText(quoting(text), HTML);
    expect(tagsIn(hover)).toEqual(tagsIn(hoverText(quoting("姉"), HTML)));
    expect(markupIn(hover)).toEqual(["Document", "HTMLBlock"]);
    expect(decodeHTML(hover)).toContain(`Why ${text}, not ${text}`);
  });
});

it.each([
  ["ja", "ja"],
  ["ja-JP", "ja"],
  ["ja_JP.UTF-8", "ja"],
  ["jam", "en"],
  [undefined, "en"],
])("words the locale %s in %s", (locale, language) => {
  expect(languageOf(locale)).toBe(language);
});

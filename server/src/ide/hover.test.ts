import { Autolink, parser, Strikethrough } from "@lezer/markdown";
import { decodeHTML } from "entities";
import { describe, expect, it } from "vitest";
import { languageOf } from "../support/language";
import type { Span } from "../text/span";
import { hoverText } from "./hover";
import { HOVER_TAGS } from "./hover-html";
import { evidenceWith, resolutionWith } from "./resolution.fixture";

const MARKDOWN = {
  language: "en",
  allowedTags: [],
  cast: [],
  linkTo: ({ start }: Span) => `file:///a(1).txt#L1,${start + 1}`,
} as const;
const HTML = { ...MARKDOWN, allowedTags: HOVER_TAGS } as const;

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

/** A hover with one text in every place where it quotes the document or the cast list. */
function quoting(label: string, style: typeof MARKDOWN | typeof HTML): string {
  const subject = { kind: "text", start: 0, end: 1, label } as const;
  const alternatives = [{ subject, confidence: 0.1 }];
  return hoverText(resolutionWith({ subject, alternatives, evidence: evidenceWith(label) }), {
    ...style,
    cast: [{ name: label, aliases: [], english: label, pronoun: label }],
    quote: () => ({ before: label, text: label, after: label }),
  });
}

function markupIn(markdown: string): string[] {
  const names: string[] = [];
  const tree = parser.configure([Autolink, Strikethrough]).parse(markdown);
  tree.iterate({ enter: ({ name }) => void names.push(name) });
  return names.filter((name) => name !== "Escape" && name !== "Entity");
}

describe("in plain Markdown", () => {
  it("gives the subject, the next candidates and each column's part", () => {
    expect(hoverText(resolutionWith(), MARKDOWN)).toMatchInlineSnapshot(`
      "**姉が** · confidence 93%

      1. \`93%\` [姉](file:///a%281%29.txt#L1,1)
      2. \`4%\` 筆者 (the author: I/we)
      3. \`1%\` [切符](file:///a%281%29.txt#L1,3)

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
    expect(hoverText(resolution, { ...MARKDOWN, language: "ja" }).split("\n")).toEqual([
      "**姉が** · 確信度 93%",
      "",
      "1. `93%` [姉](file:///a%281%29.txt#L1,1)",
      "2. `4%` 話し手 (話している人：私・私たち)",
      "3. `1%` [切符](file:///a%281%29.txt#L1,3)",
    ]);
  });

  it.each([
    [{ kind: "text", start: 0, end: 1, label: "姉" }, "(Hana, she)"],
    [{ kind: "text", start: 0, end: 2, label: "彼女", entity: "姉" }, "(Hana, she)"],
    [{ kind: "author", entity: "姉" }, "姉 (Hana, I/we)"],
    [{ kind: "reader" }, "読者 (the reader: you)"],
  ] as const)("glosses %j for a translator", (subject, gloss) => {
    const cast = [{ name: "姉", aliases: [], english: "Hana", pronoun: "she" }];
    expect(hoverText(resolutionWith({ subject }), { ...MARKDOWN, cast })).toContain(gloss);
  });

  it.each(LOOKALIKES)("leaves %j as text", (text) => {
    const hover = quoting(text, MARKDOWN);
    expect(markupIn(hover)).toEqual(markupIn(quoting("姉", MARKDOWN)));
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
    const hover = quoting(text, HTML);
    expect(tagsIn(hover)).toEqual(tagsIn(quoting("姉", HTML)));
    expect(markupIn(hover)).toEqual(markupIn(quoting("姉", HTML)));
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

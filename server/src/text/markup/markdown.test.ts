import { describe, expect, it } from "vitest";
import { CLEAN, CLEAN_SENTENCES, sentencesOf, sourceOf, wrap } from "../reading.fixture";

const [FIRST, SECOND] = CLEAN_SENTENCES;

describe.each(["markdown", "mdx"] as const)("%s", (format) => {
  it.each([
    ["emphasis", "姉は駅で~~切符~~を*買った*。改札を通って、ベンチに**座っ**た。"],
    ["emphasis that CommonMark rejects", `**${FIRST}**${SECOND}`],
    [
      "links",
      `姉は[駅](http://a.test/駅 "題")で[切符][t]を[買った]。${SECOND}\n\n[t]: /t\n[買った]: /k`,
    ],
    ["images", `![駅を撮った。](駅.png)${CLEAN}![](data:image/png;base64,${"A".repeat(9000)})`],
    ["a table", `| ${FIRST} |\n| --- |\n| ${SECOND} |`],
    ["a footnote", `姉は駅で切符[^1]を買った。\n\n[^1]: ${SECOND}`],
    ["ruby", CLEAN.replace("座", "<ruby>座<rp>(</rp><rt>すわ</rt><rp>)</rp></ruby>")],
    ["front matter", `---\r\ntitle: 駅へ行く\r\n---\r\n${CLEAN}`],
    ["code blocks", `${FIRST}\n\n\`\`\`js\n// 切符を買う。\n\n\`\`\`\n${SECOND}`],
    ["a comment", `${FIRST}<!-- 後で直す。 -->${SECOND}`],
    ["a heading and a task", `# ${FIRST} {#station}\n- [x] ${SECOND}`],
    ["wraps", wrap(CLEAN, 4)],
    ["wraps in a quoted item", `> - ${wrap(CLEAN, 7).replaceAll("\n", "\n>   ")}`],
    ["an HTML block", `<div class="a">\n${CLEAN}\n</div>`],
    ["an entity", CLEAN.replace("駅", "&#x99C5;")],
    [
      "directives and maths",
      `:::note 題\n${FIRST}\n:::\n\n$$\nx = 1\n$$\n\n> [!NOTE]\n> ${SECOND}`,
    ],
  ])("reads %s as clean text", async (_, source) => {
    expect(await sentencesOf(source, format)).toEqual(CLEAN_SENTENCES);
  });

  it.each([
    "# 手順\n- 設定を開く\n- 保存する",
    "手順\n設定を開く\n保存する",
    "手順|設定を開く\n-|-\n保存する|",
  ])("keeps the units of %j apart", async (source) => {
    expect(await sentencesOf(source, format)).toEqual(["手順", "設定を開く", "保存する"]);
  });

  it("keeps a speech on its own line apart", async () => {
    expect(await sentencesOf("「何それ」\n答えなかった。", format)).toEqual([
      "「何それ」",
      "答えなかった。",
    ]);
  });

  it.each([
    ["`Array.from(x)`は配列を返す。", "Array.from(x)は配列を返す。"],
    ["`<b>`は太字にする。", "<b>は太字にする。"],
    ["型は`T?`になる。", "型はT﹖になる。"],
    ["`f(`は`.`で終わる。", "f﹙は﹒記号で終わる。"],
    ["`&&`は左を返す。", "&&記号は左を返す。"],
    ["https://a.test/wiki/走る を開く。", "https://a.test/wiki/ を開く。"],
    ["$\\alpha$は[1]にある。", "alphaは[1]にある。"],
  ])("reads the noun in %s", async (source, sentence) => {
    expect(await sentencesOf(source, format)).toEqual([sentence]);
  });

  it("maps code and ruby as wholes", async () => {
    const source = "`a.map`は<ruby>座<rt>すわ</rt></ruby>る。";
    expect(await sourceOf("map", source, format)).toBe("`a.map`");
    expect(await sourceOf("座る", source, format)).toBe("<ruby>座<rt>すわ</rt></ruby>る");
  });

  it("reads a very long paragraph and a very long table", async () => {
    const expected = Array.from({ length: 400 }, () => CLEAN_SENTENCES).flat();
    const paragraph = CLEAN.replace("切符", "**切符**").repeat(400);
    const table = `|||\n|-|-|\n${`|${FIRST}|${SECOND}|\n`.repeat(400)}`;
    expect(await sentencesOf(paragraph, format)).toEqual(expected);
    expect(await sentencesOf(table, format)).toEqual(expected);
  });
});

it("skips indented code in Markdown", async () => {
  expect(await sentencesOf(`${CLEAN}\n\n    切符を買う。`, "markdown")).toEqual(CLEAN_SENTENCES);
});

it("skips the JavaScript of MDX", async () => {
  const source = [
    'import { Note } from "./注";\n',
    '<Note title="駅へ行く" style={{ a: 1 > 0 }}>',
    `    ${FIRST}{/* 後で直す。 */}`,
    "</Note>\n",
    "<>改札を通って、<Term.Ja>ベンチ</Term.Ja>に座った。</>",
  ];
  expect(await sentencesOf(source.join("\n"), "mdx")).toEqual(CLEAN_SENTENCES);
});

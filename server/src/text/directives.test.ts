import { describe, expect, it } from "vitest";
import { directivesIn } from "./directives";
import { type Format, FORMATS, readProse } from "./formats";

const [FIRST, SECOND] = ["姉は駅に着いた。", "切符を買った。"];
const cue = (second: number, text: string) =>
  `00:00:0${second}.000 --> 00:00:0${second + 1}.000\n${text}\n\n`;
const unit = (text: string) => `<trans-unit><source>${text}</source></trans-unit>`;

/** Two sentences, with a comment between them if it is given words. */
const DOCUMENTS: Record<Format, (words: string) => string> = {
  plain: (words) => `${FIRST}\n${words && `［＃${words}］\n`}${SECOND}`,
  markdown: (words) => `${FIRST}\n\n${words && `<!-- ${words} -->\n`}${SECOND}`,
  mdx: (words) => `${FIRST}\n\n${words && `{/* ${words} */}\n\n`}${SECOND}`,
  html: (words) => `<p>${FIRST}${words && `<!-- ${words} -->`}${SECOND}</p>`,
  latex: (words) => `${FIRST}\n${words && `% ${words}\n`}${SECOND}`,
  review: (words) => `${FIRST}\n${words && `#@# ${words}\n`}${SECOND}`,
  srt: (words) => `1\n${cue(1, FIRST)}2\n${cue(2, `${words && `{\\${words}}`}${SECOND}`)}`,
  vtt: (words) => `WEBVTT\n\n${cue(1, FIRST)}${words && `NOTE ${words}\n\n`}${cue(2, SECOND)}`,
  xliff: (words) => `<xliff>${unit(FIRST)}${words && `<!-- ${words} -->`}${unit(SECOND)}</xliff>`,
  po: (words) => `msgid "${FIRST}"\n\n${words && `# ${words}\n`}msgid "${SECOND}"\n`,
};

describe("a directive", () => {
  it.each(FORMATS)("is a comment in %s, and no part of the prose", async (format) => {
    const source = DOCUMENTS[format]("shugo-disable distant, ambiguous 引用のため");
    const [directive, ...others] = directivesIn(source, format);
    expect(directive).toMatchObject({ enables: false, names: ["distant", "ambiguous"] });
    expect(directive?.offset).toBeGreaterThan(source.indexOf(FIRST));
    expect(directive?.offset).toBeLessThan(source.indexOf(SECOND));
    expect(others).toEqual([]);

    const linesOf = async (text: string) => (await readProse(text, format)).text.match(/.+/g);
    expect(await linesOf(source)).toEqual(await linesOf(DOCUMENTS[format]("")));
  });

  it("takes its names up to a reason", () => {
    const source = "<!--shugo-disable--><!-- shugo-enable distant -- quoted verbatim -->";
    expect(directivesIn(source, "html")).toEqual([
      { offset: 0, enables: false, names: [] },
      { offset: 20, enables: true, names: ["distant"] },
    ]);
  });

  it.each<[Format, string]>([
    ["plain", "shugo-disable と書く。"],
    ["plain", "<!-- shugo-disable -->"],
    ["markdown", "<!-- shugo-disable-next-line -->"],
    ["markdown", "`<!-- shugo-disable -->` と書く。"],
    ["markdown", "```html\n\n<!-- shugo-disable -->\n```"],
    ["markdown", "~~~\r\n<!-- shugo-disable -->"],
    ["latex", "100\\% shugo-disable"],
    ["latex", "\\begin{verbatim}\n% shugo-disable\n\\end{verbatim}"],
  ])("is not found in %s in %j", (format, source) => {
    expect(directivesIn(source, format)).toEqual([]);
  });

  it("is found again after a block of code", () => {
    const source = "```js\r\nlet a;\r\n```\r\n\r\n<!-- shugo-disable -->\r\n";
    expect(directivesIn(source, "markdown")).toHaveLength(1);
  });
});

import { describe, expect, it } from "vitest";
import { CLEAN, CLEAN_SENTENCES, sentencesOf, sourceOf } from "../reading.fixture";

describe("HTML", () => {
  it.each([
    `<!DOCTYPE html><style>p::after{content:"来た。"}</style><script>"<p>来た。"</script><p>${CLEAN}`,
    `<pre><code>来た。</code></pre><!-- 来た。 --><p title="来た。">${CLEAN}</p >`,
    "<p>\n  姉は&#39365;で切&shy;符を<b>買っ</b >た。\n  改札を通って、<br>\n  ベンチに座っ\n  た。\n</p>",
    CLEAN.replace("改札", "<ruby>\n<rb>改<rt>かい<rb>札<rp>(<rt>さつ<rp>)</ruby>"),
  ])("reads %j as clean text", async (source) => {
    expect(await sentencesOf(source, "html")).toEqual(CLEAN_SENTENCES);
  });

  it("keeps blocks and lines apart", async () => {
    const source = "<h1>手順</h1><ul><li>設定を開く<li>保存する<br>閉じる。</ul>";
    expect(await sentencesOf(source, "html")).toEqual([
      "手順",
      "設定を開く",
      "保存する",
      "閉じる。",
    ]);
  });

  it.each([
    ["座った", "<ruby>座<rt>すわ</rt></ruby>った"],
    ["&", "&amp;"],
    ["a<b", "<code>a&lt;b</code>"],
  ])("maps %s to its source", async (word, expected) => {
    const source = "<p><code>a&lt;b</code>と<i>A</i>&amp;Bは<ruby>座<rt>すわ</rt></ruby>った。";
    expect(await sourceOf(word, source, "html")).toBe(expected);
  });
});

it("maps both characters of one reference to it", async () => {
  expect(await sourceOf("j", "&fjlig;", "html")).toBe("&fjlig;");
});

it("keeps an element that is never closed inside the source", async () => {
  expect(await sourceOf("姉", "<ruby>姉は<![CDATA[", "html")).toMatch(/^<ruby>姉は/);
});

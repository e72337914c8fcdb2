import { expect, it } from "vitest";
import { spanOf } from "../annotations/texts.fixture";
import { removeMarkup } from "../text/formats";
import { Excerpts } from "./excerpts";

it.each([
  ["plain", "朝だ。　駅《えき》で姉を待った。来ない。", "駅で|姉|を待った。"],
  ["plain", "「来たか。」「姉が来た！」と言った。", "「|姉|が来た！」"],
  ["markdown", "# 題\n\n[駅](a.md)で**姉**を\n待った\n\n次", "駅で|姉|を待った"],
  ["html", "<p>朝</p><p>A&amp;Bの<b>姉</b>だ。</p>", "A&Bの|姉|だ。"],
  ["plain", `${"あ".repeat(99)}姉${"い".repeat(99)}`, `…${"あ".repeat(40)}|姉|${"い".repeat(40)}…`],
] as const)("quotes a word of %s in its sentence: %j", async (format, source, expected) => {
  const excerpts = new Excerpts(await removeMarkup(source, format));
  const { before, text, after } = excerpts.around(spanOf(source, "姉"));
  expect([before, text, after].join("|")).toBe(expected);
});

import { describe, expect, it } from "vitest";
import { sentencesOf } from "./reading.fixture";
import { MAX_SENTENCE_LENGTH, splitSentences } from "./sentences";

describe("splitSentences", () => {
  // A slash marks each expected bound.
  it.each([
    "母は「もう遅い。寝なさい。」と言って、電気を消した。",
    "「もう遅い。」/母は電気を消した。",
    "「行くの」/「行くよ」",
    "本当に買った！？/驚いた。",
    "切符を買った……/改札を通った。",
    "切符を買った……。/改札を通った。",
    "切符を買った――/改札を通った。",
    "切符を買った♪/改札を通った♪",
    "切符を買った🎉🎉/改札を通った。",
    "切符を買った！🎉/改札を通った。",
    "切符を買った。🎉/改札を通った。……",
    "切符を買って😊/改札を通った。",
    "今日は最高😊/また行きたい。",
    "切符を買った。/……改札を通った。",
    "それは……違う。",
    "姉はまだ……帰らない。",
    "買った……と姉は言った。",
    "姉――駅員だ――が来た。",
    "昼に🍣を食べた。",
    "髪の洗い方☆乾かし方を教える。",
    "配列を展開する...argsを使う。",
    "祝🎉🎉姉が帰った。",
    "姉は「1) を押す。次に待つ。」と言った。",
    "「いいよ(^^」と返した。/すぐ寝た。",
    "新機能を追加。/不具合を修正。",
  ])("splits %s", async (marked) => {
    expect(await sentencesOf(marked.replaceAll("/", ""))).toEqual(marked.split("/"));
  });

  it("lets an unclosed quotation affect its own paragraph alone", async () => {
    expect(await sentencesOf("「遅い。寝る。\n朝が来た。起きた。")).toEqual([
      "「遅い。寝る。",
      "朝が来た。",
      "起きた。",
    ]);
  });

  it("splits a long quotation at its own sentence ends", () => {
    const sentences = splitSentences(`「${"今日は朝から雨が降っている。".repeat(20)}」`);
    expect(sentences.map(({ startsQuoted }) => startsQuoted)).toEqual([false, true]);
    expect(sentences[0]?.text).toMatch(/。$/);
  });

  it("cuts an over-long sentence, and loses nothing", () => {
    const text = "雨が降り".repeat(250_000);
    const pieces = splitSentences(text).map((sentence) => sentence.text);
    expect(pieces.join("")).toBe(text);
    expect(pieces.every(({ length }) => length <= MAX_SENTENCE_LENGTH)).toBe(true);
  });

  it("cuts between graphemes, wherever the line is indented to", () => {
    const text = `${"あ".repeat(MAX_SENTENCE_LENGTH - 2)}👍🏽です`;
    expect(splitSentences(`　　${text}`).at(-1)?.text).toBe("👍🏽です");
  });
});

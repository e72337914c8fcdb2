import { describe, expect, it } from "vitest";
import { CLEAN, CLEAN_SENTENCES, sentencesOf, sourceOf } from "./reading.fixture";

const NOVEL =
  "［＃ここから２字下げ］\n姉は|駅（えき）で《《切符》》を買った［＃「買った」に傍点］。" +
  "｜改札《かいさつ》を通って、ベンチに座《すわ》った。";

describe("ruby and notes", () => {
  it.each(["plain", "markdown"] as const)("reads them as clean text in %s", async (format) => {
    expect(await sentencesOf(NOVEL, format)).toEqual(CLEAN_SENTENCES);
  });

  it.each([
    ["座った", "座《すわ》った"],
    ["札", "｜改札《かいさつ》"],
    ["切符", "《《切符》》"],
  ])("maps %s to its whole group", async (word, expected) => {
    expect(await sourceOf(word, NOVEL)).toBe(expected);
  });

  it("keeps a title in 《》", async () => {
    expect(await sentencesOf("名画《星月夜》と《ひまわり》を見た。")).toEqual([
      "名画《星月夜》と《ひまわり》を見た。",
    ]);
  });

  it("gives one character for one that a note describes", async () => {
    const source = "※［＃「木＋世」、第3水準1-85-56］《かい》と※［＃「口＋七」、U+20B9F、9-1］る。";
    expect(await sentencesOf(source)).toEqual(["〓と𠮟る。"]);
  });

  it("skips the byline, the legend and the colophon of an Aozora Bunko file", async () => {
    const rule = "-".repeat(55);
    const legend = [
      rule,
      "【テキスト中に現れる記号について】",
      "",
      "《》：ルビ",
      "（例）駅《えき》",
      rule,
    ];
    const source = [
      "駅",
      "山田一郎",
      "",
      ...legend,
      "",
      CLEAN,
      "",
      "底本：「駅」某書房",
      "入力しました。",
    ];
    expect(await sentencesOf(source.join("\r\n"))).toEqual(CLEAN_SENTENCES);
    expect(await sentencesOf([CLEAN, ...legend].join("\n"))).toEqual(CLEAN_SENTENCES);
  });

  it("keeps what follows 底本： in any other file", async () => {
    expect(await sentencesOf(`底本：初版\n${CLEAN}`)).toEqual(["底本:初版", ...CLEAN_SENTENCES]);
  });
});

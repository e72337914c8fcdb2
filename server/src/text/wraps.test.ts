import { describe, expect, it } from "vitest";
import { range } from "../support/arrays";
import { CLEAN, CLEAN_SENTENCES, sentencesOf, wrap } from "./reading.fixture";

const STORY = [
  "　姉は駅で切符を買った。改札を通って、ベンチに座った。電車はなかなか来なかったので、鞄から本を出して読みはじめた。",
  "　母は「もう遅い。寝なさい。」と言って、電気を消した。弟は布団の中で、明日の遠足のことを考えていた。",
  "「お弁当には何を入れてくれるのかな、卵焼きがあるといいな」",
  "　返事はなかった。台所から水の音が聞こえてきて、やがてそれも止んだ。",
].join("\n");

describe("hard wraps", () => {
  it.each(range(6, 25))("joins one paragraph wrapped at %i characters", async (column) => {
    expect(await sentencesOf(wrap(CLEAN, column))).toEqual(CLEAN_SENTENCES);
  });

  it.each(range(8, 46))("joins a story wrapped at %i characters", async (column) => {
    expect(await sentencesOf(wrap(STORY, column))).toEqual(await sentencesOf(STORY));
  });

  it("joins a wrapped block among long lines", async () => {
    const sentences = await sentencesOf(`${STORY}\n\n${wrap(CLEAN, 9)}\n\n${STORY}`);
    expect(sentences).toEqual(expect.arrayContaining(CLEAN_SENTENCES));
  });

  it("joins an indented block with CRLF", async () => {
    const source = wrap(CLEAN, 9).replace(/^/gm, "    ").replaceAll("\n", "\r\n");
    expect(await sentencesOf(source)).toEqual(CLEAN_SENTENCES);
  });

  it("joins a wrap before a ・ that marks no item", async () => {
    const source = "姉の友だちのメアリー・スミスは、駅で切符を買ってから帰った。";
    expect(await sentencesOf(wrap(source, 10))).toEqual([source]);
  });

  it("keeps a heading above wrapped text apart", async () => {
    expect(await sentencesOf(`駅にて\n${wrap(CLEAN, 9)}`)).toEqual(["駅にて", ...CLEAN_SENTENCES]);
  });

  it.each([
    "手順\n設定を開く\n保存する",
    "設定を開く\n名前を書く\n保存する。",
    "・設定画面を開いて、名前を入力する\n・保存画面を開いて、場所を選択する\n以上です。",
    "明日は駅で会おうね\nおっけーわかったよ\nでは九時にしようか",
    "古池のほとりで\n蛙がひとつ跳び\n水の音がひびく",
    "姉は振り向いて、\n「早くおいで」\nと言った。",
  ])("keeps the lines of %j apart", async (source) => {
    expect(await sentencesOf(source)).toEqual(source.split("\n"));
  });

  it.each(["\n", "\n\n\n", "\n　", "\n    "])(
    "reads sentences parted by %j as clean",
    async (gap) => {
      expect(await sentencesOf(gap + CLEAN_SENTENCES.join(gap))).toEqual(CLEAN_SENTENCES);
    },
  );
});

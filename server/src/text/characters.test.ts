import { describe, expect, it } from "vitest";
import { CLEAN, CLEAN_SENTENCES, sentencesOf, sourceOf } from "./reading.fixture";

describe("characters", () => {
  it.each([
    ["CRLF", CLEAN.replaceAll("。", "。\r\n")],
    ["CR", CLEAN.replaceAll("。", "。\r")],
    ["a BOM", `\ufeff${CLEAN}`],
    ["colour codes from a terminal", `\x1b[1;31m${CLEAN.replace("は", "\x1b[0m\x1b[Kは")}`],
    ["decomposed voicing marks", CLEAN.normalize("NFD")],
    [
      "half-width katakana",
      CLEAN.replace("ベンチ", "ﾍﾞﾝﾁ").replace("、", "､").replaceAll("。", "｡"),
    ],
    [
      "invisible characters",
      "姉は駅\u{e0100}で切\u200b符を買\xadった。改\ufe00札を通って、ベンチに座った。",
    ],
    [
      "NUL and lone surrogates",
      "姉は\0駅で\ud83c切符を買った。\udc00改札を通って、ベンチに座った。",
    ],
    ["，．", CLEAN.replace("、", "，").replaceAll("。", "．")],
    [", .", CLEAN.replace("、", ", ").replaceAll("。", ". ")],
    [",.", CLEAN.replace("、", ",").replaceAll("。", ".")],
  ])("reads %s as clean text", async (_, source) => {
    expect(await sentencesOf(source)).toEqual(CLEAN_SENTENCES);
  });

  it("reads radicals as kanji", async () => {
    expect(await sentencesOf("\u2ed1い\u2f3e口に\u2f08がいる。")).toEqual(["長い戸口に人がいる。"]);
  });

  it("narrows ASCII, and keeps what NFKC would spoil", async () => {
    expect(await sentencesOf("㈱Ａ（１）は…来た!")).toEqual(["㈱A(1)は…来た！"]);
  });

  it.each([
    "値は3.14だ。",
    "Node.jsをexample.comで配る。",
    "拡張子は.txtで、設定.jsonも読む。",
    "これは.NETで動く。",
    "あのMr.チルドレンが来た。",
    "条件は a !== b と書く。",
    "1,000円を払う。",
    "![a](b.png)は<b>でも=1+1でもない。",
    "https://example.com/?q=1を開く。",
  ])("ends no sentence inside %s", async (source) => {
    expect(await sentencesOf(source)).toEqual([source]);
  });

  it("takes a wide decimal point for no stop", async () => {
    expect(await sentencesOf("倍率は１．５だ．三．一四ではない．")).toEqual([
      "倍率は1.5だ。",
      "三.一四ではない。",
    ]);
  });

  it("takes a period after a Latin word or a bracket for a stop", async () => {
    expect(await sentencesOf("使うのはPython．結果を示す（図1）．次はGo．")).toEqual([
      "使うのはPython。",
      "結果を示す(図1)。",
      "次はGo。",
    ]);
  });

  it.each([
    ["葛", "葛\u{e0100}城が来た。", "葛\u{e0100}"],
    ["ベンチ", "ﾍﾞﾝﾁに座る。", "ﾍﾞﾝﾁ"],
    ["で", "駅て\u3099待つ。", "て\u3099"],
    ["👩", "👨\u200d👩\u200d👧が来た。", "👨\u200d👩\u200d👧"],
    ["来た", "🎉🎉𠮷田さんが来た。", "来た"],
  ])("maps %s to whole graphemes", async (word, source, expected) => {
    expect(await sourceOf(word, source)).toBe(expected);
  });
});

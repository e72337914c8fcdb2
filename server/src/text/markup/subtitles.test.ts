import { describe, expect, it } from "vitest";
import { CLEAN_SENTENCES, sentencesOf, sourceOf } from "../reading.fixture";

function srt(...cues: string[]): string {
  return cues
    .map((cue, i) => `${i + 1}\r\n00:00:0${i},000 --> 00:00:0${i},900\r\n${cue}\r\n`)
    .join("\r\n");
}

describe("subtitles", () => {
  it("joins a sentence that runs over two cues", async () => {
    const source = srt(
      "{\\an8}姉は駅で<i>切符</i>を\r\n買った。",
      "改札を通って、ベン",
      "チに座った。",
    );
    expect(await sentencesOf(source, "srt")).toEqual(CLEAN_SENTENCES);
    expect(await sourceOf("座った", source, "srt")).toBe("座った");
  });

  it("keeps lines without stops apart, unless they are plainly unfinished", async () => {
    const source = srt(
      "こんにちは",
      "姉は切符を",
      "買った",
      "- 待って\n- いやだ",
      "姉が買った→",
      "切符だ",
    );
    expect(await sentencesOf(source, "srt")).toEqual([
      "こんにちは",
      "姉は切符を買った",
      "待って",
      "いやだ",
      "姉が買った切符だ",
    ]);
  });

  it("reads only the cues of WebVTT", async () => {
    const source = [
      "WEBVTT 駅へ行く",
      "NOTE 後で直す。",
      "場面一\n00:01.000 --> 00:02.000 line:0\n<v 母>姉は&#39365;で<00:01.500><c.red>切符</c>を買った。",
      "00:03.000 --> 00:04.000\n改札を通って、ベンチに<ruby>座<rt>すわ</rt></ruby>った。",
    ];
    expect(await sentencesOf(source.join("\n\n"), "vtt")).toEqual(CLEAN_SENTENCES);
  });
});

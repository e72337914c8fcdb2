import { describe, expect, it } from "vitest";
import { CLEAN_SENTENCES, sentencesOf, sourceOf } from "../reading.fixture";

const CHAPTER = `={station} 駅
#@# 後で直す。
姉は@<href>{http://a.test/, 駅}で@<kw>{切符, ticket}@<fn>{a}を@<b>$買っ$
た。

//list[buy][切符を買う]{
切符を買う。
//}
//note[題]{
 * 改札を通って、ベンチに@<ruby>{座, すわ}った。
//}
//footnote[a][@<code>{pay({\\})}で払う。]`;

describe("Re:VIEW", () => {
  it("reads commands, comments and code as clean text", async () => {
    expect(await sentencesOf(CHAPTER, "review")).toEqual([
      "駅",
      ...CLEAN_SENTENCES,
      "pay({})で払う。",
    ]);
  });

  it("maps ruby as a whole, and emphasis word by word", async () => {
    expect(await sourceOf("座った", CHAPTER, "review")).toBe("@<ruby>{座, すわ}った");
    expect(await sourceOf("買", CHAPTER, "review")).toBe("買");
  });
});

import { describe, expect, it } from "vitest";
import { CLEAN_SENTENCES, sentencesOf, sourceOf } from "../reading.fixture";

const [FIRST, SECOND] = CLEAN_SENTENCES;

describe("XLIFF", () => {
  it("reads the Japanese side of each unit in version 1.2", async () => {
    const source = `<?xml version="1.0"?><xliff version="1.2"><file target-language="ja-JP"><body>
      <trans-unit><source>Station</source><target>駅</target></trans-unit>
      <trans-unit><source>She bought it.</source>
        <target>姉は<g id="1">駅</g>で<bpt>&lt;b&gt;</bpt>切符<ept>&lt;/b&gt;</ept>を<x/>買った。</target>
        <note>後で直す。</note><alt-trans><target>姉が買う。</target></alt-trans></trans-unit>
      <trans-unit><source>${SECOND}</source><target><![CDATA[${SECOND}]]></target></trans-unit>
    </body></file></xliff>`;
    expect(await sentencesOf(source, "xliff")).toEqual(["駅", ...CLEAN_SENTENCES]);
    expect(await sourceOf("座った", source, "xliff")).toBe("座った");
  });

  it("reads the Japanese side of each segment in version 2", async () => {
    const source = `<xliff version="2.0" srcLang="ja" trgLang="zh"><file><unit>
      <mtc:matches><mtc:match><source>姉が買う。</source></mtc:match></mtc:matches>
      <segment><source><pc id="1">${FIRST}</pc></source><target>姐姐买了票。</target></segment>
      <segment><source><ph id="2" disp="{{name}}"/>が来た。</source></segment>
    </unit></file></xliff>`;
    expect(await sentencesOf(source, "xliff")).toEqual([FIRST, "nameが来た。"]);
  });

  it("expands no entity", async () => {
    const source = `<!DOCTYPE xliff [<!ENTITY a "姉"><!ENTITY b SYSTEM "b.txt">]>
      <xliff><trans-unit><source>&a;と&b;が来た。</source></trans-unit></xliff>`;
    expect(await sentencesOf(source, "xliff")).toEqual(["&a;と&b;が来た。"]);
  });

  it("reads a file that is cut off inside CDATA", async () => {
    expect(await sourceOf("姉", "<segment><source><![CDATA[姉は", "xliff")).toBe("姉");
  });

  it("finds nothing in other XML", async () => {
    expect(await sentencesOf(`<project><source>${FIRST}</source></project>`, "xliff")).toEqual([]);
  });
});

import picomatch from "picomatch";
import { describe, expect, it } from "vitest";
import { parseConfig } from "../../../server/src/project/config-file";
import { EMPTY_CONFIG, globOf, readPeople, withAlias, withCharacter, withNarrator } from "./edits";

const COMMENTED = `// 第一部
{
\t"cast": [
\t\t{ "name": "灯子" }, // 主人公
\t],
\t/* 低めに */ "minConfidence": 0.5,
}
`;

const asServerReads = (text: string) => parseConfig(Buffer.from(text), "shugo.json");

describe("editing shugo.json", () => {
  it.each(["", "// 空\n", "{}", EMPTY_CONFIG, COMMENTED])("adds people to %j", async (before) => {
    const narrator = { name: "湊", files: ["a.txt"], heading: "二" };
    const cast = withCharacter(before, '"湊"');
    const index = (readPeople(cast)?.cast.length ?? 0) - 1;
    const config = await asServerReads(withNarrator(withAlias(cast, index, "兄"), narrator));
    expect(config.cast.at(-1)).toEqual({ name: '"湊"', aliases: ["兄"] });
    expect(config.narrators).toEqual([narrator]);
  });

  it("keeps comments, tabs and line ends", () => {
    const after = withCharacter(COMMENTED.replaceAll("\n", "\r\n"), "湊");
    for (const comment of ["// 第一部", "// 主人公", "/* 低めに */"]) {
      expect(after).toContain(comment);
    }
    expect(after).not.toMatch(/^ |[^\r]\n/m);
  });

  it("replaces the narrator of the same part, and of no other", () => {
    const files = ["a.txt"];
    const after = [
      { name: "灯子", files },
      { name: "湊", files, heading: "二" },
      { name: "祖父", files, heading: "二" },
    ].reduce(withNarrator, EMPTY_CONFIG);
    expect(readPeople(after)?.narrators.map(({ name }) => name)).toEqual(["灯子", "祖父"]);
  });

  it.each(['{ "cast": [', '{ "cast": "灯子" }', "[]"])("will not edit %j", (text) => {
    expect(readPeople(text)).toBeUndefined();
  });

  it.each(["第1章[改].txt", "!a (2).md", "{a,b}/c+.txt", "a*.txt"])("names %j alone", (path) => {
    const others = ["第1章改.txt", "a 2.md", "a/c+.txt", "ab.txt"];
    expect([path, ...others].filter((name) => picomatch.isMatch(name, globOf(path)))).toEqual([
      path,
    ]);
  });
});

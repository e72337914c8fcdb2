import { expect, it } from "vitest";
import { parseConfig } from "./config-file";

const parse = (text: string): Promise<unknown> => parseConfig(Buffer.from(text), "shugo.json");

it("reads a file with a byte order mark, comments and trailing commas", async () => {
  const text = '\ufeff{\r\n// 人物\r\n"cast": [{ "name": "　静 " },],\r\n}';
  expect(await parse(text)).toMatchObject({ cast: [{ name: "静", aliases: [] }] });
});

it.each([
  ['{\n"cast"： []\n}', 2, /not JSON/, /JSON として/],
  ['{ "cast": [\n\n{ "nmae": "静" }] }', 3, /cast\.0: Unrecognized key: "nmae"/, /キー.*nmae/],
  ['{ "cast": [{ "name": "静\\n子" }] }', 1, /cast\.0\.name: No line breaks/, /改行/],
  ['{\n"minConfidence": 60 }', 2, /minConfidence: Too big/, /minConfidence: 大きすぎ/],
])("explains the mistake in %j in both languages", async (text, line, en, ja) => {
  const problem = { en: expect.stringMatching(en), ja: expect.stringMatching(ja) };
  await expect(parse(text)).rejects.toMatchObject({ line, problem });
});

import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import fc from "fast-check";
import kuromoji from "kuromoji";
import { describe, expect, it } from "vitest";
import { loadKuromoji } from "./dictionary";

const FOLDER = "node_modules/kuromoji/dict";

const builder = kuromoji.builder({ dicPath: FOLDER });
const stock = await promisify(builder.build.bind(builder))();
const lean = await loadKuromoji(FOLDER);

function expectSameTokens(text: string) {
  expect(JSON.stringify(lean.tokenize(text))).toBe(JSON.stringify(stock.tokenize(text)));
}

describe("the dictionary gives stock kuromoji's tokens", () => {
  it.each(["business", "informal", "manuals", "news", "webnovel"])("in %s", (genre) => {
    const lines = readFileSync(`models/data/dev/${genre}.jsonl`, "utf8").trim().split("\n");
    for (const line of lines) expectSameTokens(JSON.parse(line).text);
  });

  it("in characters of every class, and of every length in UTF-8", () => {
    const unit = fc.oneof(
      fc.constantFrom(..."あいうんっアイーｱ日本語一〇αβ線Жя×÷£Ａa1１ 　、。〓￥"),
      fc.integer({ min: 1, max: 0xd7ff }).map((code) => String.fromCharCode(code)),
    );
    fc.assert(fc.property(fc.string({ unit }), expectSameTokens), { seed: 1, numRuns: 2000 });
  });
});

import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { createParser } from "../syntax/parser";
import { loadTokenizer } from "../syntax/tokenizer";
import { buildDiscourse } from "./discourse";
import { predicationAt } from "./predication";

const tokenizer = await loadTokenizer("node_modules/kuromoji/dict");
const parse = createParser(tokenizer, readFileSync("models/parser.bin"));

it.each([
  "▼駅で切符を買った。",
  "しかし、▼切符を買った。",
  "そのため、▼切符を買った。",
  "改札を通って、▼ベンチに座った。",
  "▼落ち着いて話した。",
  "▼歌いながら歩いた。",
  "▼「帰る」と言った。",
  "▼帰れ、と叫んだ。",
  "「もう遅い。▼家に帰る」",
])("starts the last predicate's clause at ▼ in %s", (marked) => {
  const text = marked.replace("▼", "");
  const discourse = buildDiscourse([{ text, startsQuoted: false, phrases: parse(text) }]);
  expect(predicationAt(discourse, discourse.length - 1).clause.start).toBe(marked.indexOf("▼"));
});

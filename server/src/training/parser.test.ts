import { describe, expect, it } from "vitest";
import { parseKnp } from "../corpus/knp";
import { SAMPLE_KNP } from "../corpus/knp.fixture";
import { loadTokenizer } from "../syntax/tokenizer";
import { trainParser } from "./parser";
import { scoreParser } from "./parser-scores";

const tokenizer = await loadTokenizer("node_modules/kuromoji/dict");
const documents = [parseKnp("sample", SAMPLE_KNP)];

describe("trainParser", () => {
  it("learns the trees that it is shown", () => {
    const scores = scoreParser(tokenizer, trainParser(tokenizer, documents), documents);
    expect(scores.aligned).toEqual({ bunsetsuF: 1, attachment: 1 });
    // The gloss 𠮷子 is a bunsetsu of its own in the corpus only.
    expect(scores.strict).toEqual({ bunsetsuF: 10 / 11, attachment: 1 });
  });

  it("gives the same bytes each time", () => {
    const train = () => trainParser(tokenizer, documents);
    expect(Buffer.compare(train(), train())).toBe(0);
  });
});

import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { moveAnswers } from "../annotations/decision";
import { mention, omitted, spanOf } from "../annotations/texts.fixture";
import { createParser } from "../syntax/parser";
import { loadTokenizer } from "../syntax/tokenizer";
import type { Span } from "../text/span";
import { parseKnp } from "./knp";
import { decisionsFromKnp } from "./knp-decisions";
import { formatKnp } from "./knp-writer";
import { SAMPLE_KNP } from "./knp.fixture";
import type { LabelledText } from "./labelled-text";
import { LABELLED } from "./labelled.fixture";

const parse = createParser(
  await loadTokenizer("node_modules/kuromoji/dict"),
  readFileSync("models/parser.bin"),
);
const read = (knp: string) => decisionsFromKnp(parseKnp("sample", knp));

/** KNP widens a span to its base phrase, so only starts come back. */
function startsOf({ decisions }: LabelledText) {
  const move = ({ start }: Span) => ({ start });
  return decisions.map(({ predicate, verdict, answers, note }) => [
    predicate.start,
    verdict,
    moveAnswers(answers, move),
    note,
  ]);
}

describe("KNP", () => {
  it("gives a corpus's subjects, with their coreferents", () => {
    const { text, decisions } = read(SAMPLE_KNP);
    expect(decisions).toMatchObject([
      { verdict: "stated", answers: [mention(text, "姉（𠮷子）は"), mention(text, "彼女に")] },
      omitted(spanOf(text, "話す"), { kind: "author" }),
    ]);
  });

  it("keeps every verdict, answer and note", () => {
    const knp = formatKnp(LABELLED, parse);
    expect(knp).toContain(
      '<rel type="ガ" target="読者"/><rel type="ガ" mode="OR" target="不特定:人"/>',
    );
    expect(read(knp).text).toBe(LABELLED.text);
    expect(startsOf(read(knp))).toEqual(startsOf(LABELLED));
  });

  it("keeps spaces and its own markers as text, and cuts a word that a label divides", () => {
    const text = "東京都は # と * 1D を EOS に使った。";
    const labelled = {
      id: "題",
      text,
      decisions: [omitted(spanOf(text, "使った"), mention(text, "京都"))],
    };
    const back = read(formatKnp(labelled, parse));
    expect(back.text).toBe(text);
    expect(startsOf(back)).toEqual(startsOf(labelled));
  });

  it.each([
    [SAMPLE_KNP.replace("本 ほん", "本\nほん"), "Line 8 is not KNP"],
    [SAMPLE_KNP.slice(0, -4), "does not end with EOS"],
    [SAMPLE_KNP.replace('sid="s-1"', 'sid="s-9"'), "of s-9, which is not in the file"],
  ])("refuses a file that would lose a subject", (knp, message) => {
    expect(() => read(knp)).toThrow(message);
  });
});

import { describe, expect, it } from "vitest";
import { loadParser } from "../../analysis/load-model";
import { parseKnp } from "../../corpus/knp";
import { toGold } from "../../corpus/knp-gold";
import { at } from "../../support/arrays";
import { runIlpExperiments } from "./experiments";
import { antecedentFeatures } from "./features";
import { type Link, scoreChains, scoreZeros } from "./link-scores";
import { type Markable, markUp } from "./markables";

/** 姉は本を買った。本を読んだ。彼女は笑った。 */
const DOCUMENT = parseKnp(
  "d",
  `# S-ID:d-1
* 2D
+ 2D
姉 あね 姉 名詞 6 普通名詞 1 * 0 * 0
は は は 助詞 9 副助詞 2 * 0 * 0
* 2D
+ 2D
本 ほん 本 名詞 6 普通名詞 1 * 0 * 0
を を を 助詞 9 格助詞 1 * 0 * 0
* -1D
+ -1D <rel type="ガ" target="姉" sid="d-1" id="0"/>
買った かった 買う 動詞 2 * 0 子音動詞ワ行 12 タ形 10
。 。 。 特殊 1 句点 1 * 0 * 0
EOS
# S-ID:d-2
* 1D
+ 1D <rel type="=" target="本" sid="d-1" id="1"/>
本 ほん 本 名詞 6 普通名詞 1 * 0 * 0
を を を 助詞 9 格助詞 1 * 0 * 0
* -1D
+ -1D <rel type="ガ" target="姉" sid="d-1" id="0"/>
読んだ よんだ 読む 動詞 2 * 0 子音動詞マ行 9 タ形 10
。 。 。 特殊 1 句点 1 * 0 * 0
EOS
# S-ID:d-3
* 1D
+ 1D <rel type="=" target="姉" sid="d-1" id="0"/>
彼女 かのじょ 彼女 名詞 6 普通名詞 1 * 0 * 0
は は は 助詞 9 副助詞 2 * 0 * 0
* -1D
+ -1D <rel type="ガ" target="彼女" sid="d-3" id="0"/>
笑った わらった 笑う 動詞 2 * 0 子音動詞ワ行 12 タ形 10
。 。 。 特殊 1 句点 1 * 0 * 0
EOS
`,
);
const [SISTER, BOOK, BOUGHT, BOOK_AGAIN, READ, SHE] = [0, 1, 2, 3, 4, 5];

const parse = await loadParser({
  modelFolder: "models",
  dictionaryFolder: "node_modules/kuromoji/dict",
});
const { gold, discourse, markables } = await markUp(parse, toGold(DOCUMENT));
const linked = (...pairs: [number, number][]) => [
  { gold, links: pairs.map(([j, i]): Link => [at(markables, j), at(markables, i)]) },
];

describe("markables", () => {
  it("have their labelled antecedents and stated subjects", () => {
    const summary = ({ kind, isAnaphoric, antecedents, statedSubjects }: Markable) => [
      kind,
      isAnaphoric,
      antecedents.map(({ phrase }) => phrase),
      statedSubjects,
    ];
    expect(markables.map(summary)).toEqual([
      ["noun", false, [], []],
      ["noun", false, [], []],
      ["zero", false, [], [SISTER, SHE]],
      ["noun", true, [BOOK], []],
      ["zero", true, [SISTER], []],
      ["pronoun", true, [SISTER], []],
      ["zero", false, [], [SISTER, SHE]],
    ]);
  });

  it("rank the topic first among the centres, and drop a noun that a later one displaces", () => {
    const of = (candidate: number) =>
      antecedentFeatures(discourse, at(markables, READ), at(markables, candidate));
    expect(of(SISTER)).toMatchObject({ CL_RANK: 0, CL_ORDER: 0, CASE_MARKER: "は" });
    expect(of(BOOK)).toMatchObject({ CL_RANK: -1, FIRST_MENTION: true });
    expect(of(BOOK_AGAIN)).toMatchObject({ CL_RANK: 3, CL_ORDER: 1, FIRST_MENTION: false });
  });
});

describe("scores", () => {
  it("count every link of a zero against precision, one on a stated subject too", () => {
    const documents = linked([READ, SISTER], [READ, BOOK], [BOUGHT, SISTER]);
    expect(scoreZeros(documents)).toEqual({ recall: 1, precision: 1 / 3, f: 1 / 2 });
    expect(scoreZeros(linked())).toEqual({ recall: 0, precision: 0, f: 0 });
  });

  it("put zeros into the chains", () => {
    expect(scoreChains(linked([READ, SISTER], [SHE, SISTER], [BOOK_AGAIN, BOOK])).f).toBe(1);
    const withoutZero = linked([SHE, SISTER], [BOOK_AGAIN, BOOK]);
    expect(scoreChains(withoutZero)).toMatchObject({ recall: 2 / 3, precision: 1 });
  });
});

it("learns the links that it is shown, in both experiments", async () => {
  const splits = { train: new Array(30).fill(DOCUMENT), test: [DOCUMENT] };
  const tables = await runIlpExperiments({ parse, splits });
  expect(tables["ilp-zeros"]).toHaveLength(7);
  expect(tables["ilp-zeros"]?.at(-1)).toEqual(["ILP +BF +SUBJ", "1.000", "1.000", "1.000"]);
  expect(tables["ilp-coreference"]).toHaveLength(13);
  expect(tables["ilp-coreference"]?.at(-1)?.join(" ")).toBe(
    "separated ILP +BF +SUBJ 1.000 (.441) 1.000 (.415) 1.000 (.427)",
  );
});

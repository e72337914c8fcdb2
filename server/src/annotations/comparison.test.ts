import { describe, expect, it } from "vitest";
import { seedGold } from "./adjudication";
import { AnchoredText } from "./anchors";
import { compareAnnotators } from "./comparison";
import type { Answer, Decision } from "./decision";
import { putDecision } from "./edits";
import { formatAnnotations, parseAnnotations } from "./format";
import { placeDecisions } from "./placement";
import { annotate, decided, mention, omitted, spanOf } from "./texts.fixture";

const SOURCE = "太郎は花子と私を見た。太郎くんが手を振った。そして笑った。";
const [saw, waved, laughed] = [
  spanOf(SOURCE, "見た"),
  spanOf(SOURCE, "振った"),
  spanOf(SOURCE, "笑った"),
];
const [taro, hanako] = [mention(SOURCE, "太郎"), mention(SOURCE, "花子")];
const taroAgain = mention(SOURCE, "太郎くんが");
const both: Answer = { kind: "joint", members: [taro, hanako] };

const compare = (...team: Decision[][]) =>
  compareAnnotators(SOURCE, new Map(team.map((decisions, index) => [`a${index}`, decisions])));

describe("compareAnnotators", () => {
  it.each<[string, Answer[], Answer[], string]>([
    ["two mentions of one name", [taro], [taroAgain], "agreed"],
    ["a word and its phrase", [hanako], [mention(SOURCE, "太郎は花子と")], "agreed"],
    ["私 and the author", [mention(SOURCE, "私")], [{ kind: "author" }], "agreed"],
    ["one acceptable answer in common", [hanako, taro], [{ kind: "someone" }, taroAgain], "agreed"],
    [
      "a joint subject in either order",
      [both],
      [{ kind: "joint", members: [hanako, taroAgain] }],
      "agreed",
    ],
    ["a joint subject and its member", [both], [taro], "disputed"],
    [
      "a word and a phrase with another head",
      [taro],
      [mention(SOURCE, "太郎は花子と")],
      "disputed",
    ],
    ["two names", [taro], [hanako], "disputed"],
  ])("takes %s", (_, one, other, status) => {
    expect(compare([omitted(laughed, ...one)], [omitted(laughed, ...other)])).toMatchObject([
      { status },
    ]);
  });

  it("lines up predicates that overlap, and counts no doubt or silence as dissent", () => {
    const comparisons = compare(
      [decided(saw, "stated"), decided(waved, "stated"), decided(laughed, "unsure")],
      [decided(spanOf(SOURCE, "を見た。"), "subjectless"), omitted(laughed, taro)],
    );
    expect(comparisons.map(({ status }) => status)).toEqual([
      "disputed",
      "incomplete",
      "incomplete",
    ]);
  });
});

describe("seedGold", () => {
  const text = new AnchoredText(SOURCE);
  const comparisons = compare(
    [decided(saw, "stated"), decided(waved, "stated"), omitted(laughed, taro, hanako)],
    [decided(saw, "stated"), omitted(waved, taro), omitted(laughed, taroAgain)],
  );

  it("takes what all accept, and leaves the rest to be settled", () => {
    const gold = seedGold([], text, comparisons);
    expect(placeDecisions(gold, text).decisions).toMatchObject([
      decided(saw, "stated"),
      omitted(laughed, taro, taroAgain),
    ]);
  });

  it("follows a correction, and takes back what is now disputed", () => {
    const corrected = compare(
      [decided(saw, "stated"), omitted(laughed, hanako)],
      [decided(saw, "subjectless"), omitted(laughed, hanako)],
    );
    const written = formatAnnotations(seedGold([], text, comparisons));
    const gold = seedGold(parseAnnotations(written, "gold"), text, corrected);
    expect(placeDecisions(gold, text)).toMatchObject({
      decisions: [omitted(laughed, hanako)],
      orphans: [],
    });
  });

  it("keeps a seed that a person has confirmed", () => {
    const gold = putDecision(seedGold([], text, comparisons), text, decided(saw, "stated"));
    expect(seedGold(gold, text, [])).toEqual(annotate(SOURCE, decided(saw, "stated")));
  });

  it("rewrites no seed for an edit elsewhere", () => {
    const gold = seedGold([], text, comparisons.slice(0, 1));
    const edited = new AnchoredText(`朝だ。${SOURCE}`);
    const moved = [decided(spanOf(edited.source, "見た"), "stated")];
    expect(seedGold(gold, edited, compare(moved, moved))).toEqual(gold);
  });

  it("changes nothing that was settled", () => {
    const gold = annotate(SOURCE, decided(saw, "unsure"), omitted(laughed, hanako));
    expect(seedGold(gold, text, comparisons)).toEqual(gold);
  });
});

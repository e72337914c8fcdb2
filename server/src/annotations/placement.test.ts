import { describe, expect, it } from "vitest";
import { at } from "../support/arrays";
import { AnchoredText } from "./anchors";
import { putDecision, removeDecision, removeEntry } from "./edits";
import type { Annotations } from "./format";
import { decisionAt, placeDecisions } from "./placement";
import { annotate, decided, mention, omitted, spanOf, STORY } from "./texts.fixture";

const [sat, rode] = [spanOf(STORY, "座った"), spanOf(STORY, "乗った")];
const [sister, brother] = [mention(STORY, "姉"), mention(STORY, "弟")];
const story = new AnchoredText(STORY);
const placeIn = (source: string, annotations: Annotations) =>
  placeDecisions(annotations, new AnchoredText(source));

describe("placeDecisions", () => {
  it("moves predicates and subjects with the text", () => {
    const edited = `朝のことだ。${STORY}`;
    const annotations = annotate(
      STORY,
      omitted(rode, { kind: "joint", members: [sister, brother] }),
    );
    const members = [mention(edited, "姉"), mention(edited, "弟")];
    expect(placeIn(edited, annotations).decisions).toMatchObject([
      { predicate: spanOf(edited, "乗った"), answers: [{ kind: "joint", members }] },
    ]);
  });

  it.each([
    ["predicate", "座った", "腰かけた"],
    ["subject", "姉", "母"],
  ])("keeps an orphan whose %s is gone, until it is back", (reason, from, to) => {
    const edited = new AnchoredText(STORY.replace(from, to));
    const other = decided(spanOf(edited.source, "来た"), "stated");
    const annotations = putDecision(annotate(STORY, omitted(sat, sister)), edited, other);
    expect(placeDecisions(annotations, edited).orphans).toMatchObject([{ reason }]);
    expect(placeDecisions(annotations, story).decisions).toHaveLength(2);
  });

  it("keeps the answers that are left", () => {
    const annotations = annotate(STORY, omitted(sat, sister, { kind: "author" }));
    const { decisions } = placeIn(STORY.replace("姉", "母"), annotations);
    expect(decisions).toMatchObject([{ answers: [{ kind: "author" }], contextChanged: true }]);
  });

  it("applies neither of two merged decisions that differ, until a third replaces both", () => {
    const merged = [sister, brother].flatMap((answer) => annotate(STORY, omitted(sat, answer)));
    expect(placeDecisions(merged, story)).toMatchObject({
      decisions: [],
      orphans: [{ reason: "conflict" }, { reason: "conflict" }],
    });
    expect(putDecision(merged, story, omitted(sat, sister))).toHaveLength(1);
  });

  it("takes one decision made on two versions of the text as one", () => {
    const merged = [STORY, `題\n${STORY}`].flatMap((source) =>
      annotate(source, omitted(spanOf(source, "座った"), mention(source, "姉"))),
    );
    expect(placeDecisions(merged, story)).toMatchObject({ decisions: [{}], orphans: [] });
  });
});

describe("edits", () => {
  const annotations = annotate(STORY, omitted(sat, sister), decided(rode, "unsure"));

  it("remove a decision by a span that overlaps it, or by its line", () => {
    const wider = spanOf(STORY, "ベンチに座った。");
    expect(decisionAt(placeDecisions(annotations, story).decisions, wider)?.predicate).toEqual(sat);
    expect(removeDecision(annotations, story, wider)).toEqual([annotations[1]]);
    expect(removeEntry(annotations, at(annotations, 1))).toEqual([annotations[0]]);
  });

  it("refuse a decision that could not be read back", () => {
    expect(() => putDecision([], story, omitted(sat))).toThrow();
    expect(() => putDecision([], story, decided({ start: 3, end: 3 }, "stated"))).toThrow();
  });
});

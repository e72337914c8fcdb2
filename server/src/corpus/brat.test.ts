import { describe, expect, it } from "vitest";
import { decided, mention, omitted, spanOf } from "../annotations/texts.fixture";
import { decisionsFromBrat } from "./brat-decisions";
import { formatBrat } from "./brat-writer";
import { LABELLED } from "./labelled.fixture";

const standoff = (start: number, ...more: string[]) =>
  ["T1\tNoun 0 1\t姉", `T2\tVerb ${start} ${start + 2}\t来た`, ...more].join("\n");

describe("brat standoff", () => {
  it("keeps every decision whole, and counts code points", () => {
    const written = formatBrat(LABELLED);
    expect(written).toContain("\tPredicate 6 9\t買って\n");
    expect(decisionsFromBrat("sample", LABELLED.text, written)).toEqual(LABELLED);
  });

  it("writes a span over two lines in fragments", () => {
    const text = "読んで\r\nいた。";
    const labelled = { id: "a", text, decisions: [decided({ start: 0, end: 7 }, "stated")] };
    expect(formatBrat(labelled)).toContain("Predicate 0 3;5 7\t読んで いた\n");
    expect(decisionsFromBrat("a", text, formatBrat(labelled))).toEqual(labelled);
  });

  it.each([4, 3])("reads another scheme's ガ, whether or not a CR was counted", (start) => {
    const text = "姉。\r\n来た。";
    const { decisions } = decisionsFromBrat("a", text, standoff(start, "R1\tガ Arg1:T2 Arg2:T1"));
    expect(decisions).toEqual([omitted(spanOf(text, "来た"), mention(text, "姉"))]);
  });

  it.each([
    [standoff(1), "Line 2 quotes other text"],
    [standoff(2, "R1\tSubject Arg1:T2 Arg2:T9"), "Line 3 refers"],
    [standoff(2, "R1 Subject Arg1:T2 Arg2:T1"), "Line 3 is not brat"],
    [standoff(2, "T1\tNoun 0 1\t姉"), "Line 3 uses T1 again"],
  ])("names the line that is wrong", (source, message) => {
    expect(() => decisionsFromBrat("a", "姉が来た。", source)).toThrow(message);
  });
});

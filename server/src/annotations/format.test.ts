import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { AnchoredText } from "./anchors";
import { putDecision } from "./edits";
import { type AnnotationFileError, formatAnnotations, parseAnnotations } from "./format";
import { placeDecisions } from "./placement";
import { toJsonSchema } from "./schema";
import { decided, mention, omitted, spanOf } from "./texts.fixture";

// These two files are format 1 for good. Never regenerate them.
const read = (name: string) => readFileSync(`${import.meta.dirname}/fixtures/${name}`, "utf8");
const SOURCE = read("format-1.txt");
const SAMPLE = read("format-1.txt.aoi.shugo.jsonl").replaceAll("\r\n", "\n");
const [HEADER, FIRST, ...REST] = SAMPLE.trim().split("\n") as [string, string, ...string[]];

const text = new AnchoredText(SOURCE);
const at = (words: string) => spanOf(SOURCE, words);

function problemsOf(...lines: string[]) {
  try {
    return parseAnnotations(lines.join("\n"), "sample");
  } catch (error) {
    return (error as AnnotationFileError).problems.map(({ line, kind }) => `${line} ${kind}`);
  }
}

describe("format 1", () => {
  it("is read for good", () => {
    const [yoshida, brother] = [mention(SOURCE, "𠮷田"), mention(SOURCE, "弟")];
    expect(placeDecisions(parseAnnotations(SAMPLE, "sample"), text)).toMatchObject({
      decisions: [
        { ...decided(at("買った"), "stated"), answers: [yoshida] },
        { ...omitted(at("座った"), yoshida), suggested: true },
        decided(at("来た"), "stated"),
        omitted(at("乗った"), { kind: "joint", members: [yoshida, brother] }),
        omitted(at("聞いている"), { kind: "author" }, { kind: "someone" }),
        decided(at("旅である"), "subjectless"),
        { ...decided(at("笑った"), "unsure"), note: "弟かもしれない" },
      ],
      orphans: [],
    });
  });

  it("has a JSON schema that is true to the reader", () => {
    const published = JSON.parse(readFileSync("schemas/annotations.schema.json", "utf8"));
    expect(published).toEqual(toJsonSchema());
  });

  it("sorts lines, and drops those that a merge repeated", () => {
    const merged = [HEADER, ...REST.toReversed(), "", HEADER, FIRST, FIRST].join("\r\n");
    expect(formatAnnotations(parseAnnotations(merged, "sample"))).toBe(SAMPLE);
  });

  it("keeps keys and types of line that it does not know", () => {
    const later = [FIRST.replace(/}$/, ',"seconds":3}'), '{"type":"bookmark","name":"later"}'];
    const annotations = parseAnnotations([HEADER, ...later].join("\n"), "sample");
    const written = formatAnnotations(
      putDecision(annotations, text, decided(at("来た"), "unsure")),
    );
    expect(written.split("\n")).toEqual(expect.arrayContaining(later));
  });

  it.each([
    ["a cut line", [HEADER, FIRST, FIRST.slice(0, 50)], ["3 damaged"]],
    ["no header", [FIRST], ["1 damaged"]],
    ["another unit", [HEADER.replace("utf-16", "bytes")], ["1 damaged"]],
    ["an unknown verdict", [HEADER, FIRST.replace("stated", "maybe")], ["2 damaged"]],
    ["a misspelt type", [HEADER, FIRST.replace("decision", "Decision")], ["2 damaged"]],
    ["a dismissal of nothing", [HEADER, '{"type":"dismissal","check":"distant"}'], ["2 damaged"]],
    ["a newer version", [HEADER.replace("1", "2"), "anything"], ["1 newer"]],
    [
      "conflict markers",
      [HEADER, "<<<<<<< HEAD", FIRST, "=======", ">>>>>>> other"],
      ["2 conflict", "4 conflict", "5 conflict"],
    ],
  ])("reports %s by line", (_, lines, expected) => {
    expect(problemsOf(...lines)).toEqual(expected);
  });
});

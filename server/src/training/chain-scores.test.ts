import { expect, it } from "vitest";
import type { GoldDocument } from "../corpus/gold";
import { muc } from "../corpus/muc";
import type { Hint } from "../corpus/scores";
import { coreferenceOf } from "./chain-scores";

const gold: GoldDocument = {
  id: "",
  text: "太郎は来た。彼は犬を見た。笑った。",
  sentences: [],
  entities: [
    [
      [0, 3],
      [6, 8],
    ],
  ],
  predicates: [
    {
      start: 13,
      end: 17,
      kind: "document",
      spans: [
        [0, 3],
        [6, 8],
      ],
      exophors: [],
    },
  ],
};
const [taro, he, dog] = [2, 7, 9];

const laughed = (end: number, confidence: number): Hint => ({
  predicate: { start: 13, end: 16 },
  subject: { kind: "text", start: end - 1, end, label: "" },
  confidence,
});

it.each([
  ["a right link", taro, undefined, 1, 1],
  ["a wrong link", dog, undefined, 0, 0],
  ["a right link and a right zero", taro, [laughed(he, 0.9)], 1, 1],
  ["a right link and a wrong zero", taro, [laughed(dog, 0.9)], 0.5, 0.5],
  ["a right link and a zero that is not shown", taro, [laughed(he, 0.2)], 1, 0.5],
])("scores %s", (_, previous, hints, precision, recall) => {
  const document = coreferenceOf(gold, [{ end: he, previous }], hints);
  expect(muc([document])).toMatchObject({ precision, recall });
});

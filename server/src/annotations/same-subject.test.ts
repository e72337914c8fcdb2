import { expect, it } from "vitest";
import { isSameSubject } from "./same-subject";
import { mention } from "./texts.fixture";

it.each([
  ["下人《げにん》", "下人", true],
  ["｜下人《げにん》は", "下人の", true],
  ["山田殿", "山田さんには", true],
  ["はるとが", "はると", true],
  ["はるとは", "はるとくんの", true],
  ["たいがが", "たいが", true],
  ["子どもが", "子ども", true],
  ["わしも", "筆者", true],
  ["はると", "はる", false],
  ["はるとは", "はるは", false],
  ["あやの", "あや", false],
  ["山もと", "山", false],
  ["自分", "私", false],
])("takes %s and %s for one subject: %s", (a, b, expected) => {
  const source = `${a}。${b}`;
  const one = { kind: "text", start: 0, end: a.length } as const;
  const other = { kind: "text", start: a.length + 1, end: source.length } as const;
  expect(isSameSubject(source, one, other)).toBe(expected);
});

it("takes one mention in kana with its particle or without", () => {
  const source = "はるとも来た。";
  expect(isSameSubject(source, mention(source, "はると"), mention(source, "はるとも"))).toBe(true);
});

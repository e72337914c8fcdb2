import { expect, it } from "vitest";
import { asText } from "./csv";

it.each([
  ...["=1+1", "+81", "-姉", "@SUM(A1)", "＝A1", "\t=A1", "007", "1E5", "(1)", "50%", "¥1,000"],
  ...[
    "1-2",
    "３月４日",
    "令和2年1月1日",
    "H30.1.1",
    "10時30分",
    "1:30 PM",
    "MARCH1",
    "true",
    "#N/A",
  ],
])("keeps a spreadsheet from converting %j", (cell) => {
  expect(asText(cell)).toBe(`'${cell}`);
});

it.each(["姉", "3人", "1.txt", "3月4日に着いた。", "ES2015以降", "May"])(
  "leaves %j alone",
  (cell) => {
    expect(asText(cell)).toBe(cell);
  },
);

import { expect, it } from "vitest";
import { fillTables } from "./page";

const block = (name: string, body: string) =>
  `<!-- table:${name} -->\n\n${body}\n\n<!-- /table -->\n`;
const TABLE = [
  ["Method", "F"],
  ["BASE", ".419"],
];

it("replaces the tables that it is given, and leaves the rest of the page", async () => {
  const page = (first: string) => `Text.\n\n${block("a", first)}\n${block("b", "kept")}`;
  expect(await fillTables(page("old"), { a: TABLE })).toBe(
    page("| Method | F    |\n| ------ | ---- |\n| BASE   | .419 |"),
  );
});

it("refuses a block that is missing or left open, rather than overwrite what follows", () => {
  const page = `<!-- table:a -->\n\nText.\n\n${block("b", "kept")}`;
  expect(() => fillTables(page, { a: TABLE })).toThrow("<!-- table:a -->");
  expect(() => fillTables(page, { c: TABLE })).toThrow("<!-- table:c -->");
});

import { format } from "prettier";

/** Rows of cells, the header first, by the name of the block that shows them. */
export type Tables = Readonly<Record<string, readonly (readonly string[])[]>>;

const END = "<!-- /table -->";

/** Puts each table between its `<!-- table:NAME -->` and the next `<!-- /table -->`. */
export function fillTables(page: string, tables: Tables): Promise<string> {
  let filled = page;
  for (const [name, [header = [], ...rows]] of Object.entries(tables)) {
    const mark = `<!-- table:${name} -->`;
    const start = filled.indexOf(mark);
    const end = filled.indexOf("<!--", start + mark.length);
    if (start < 0 || !filled.startsWith(END, end)) {
      throw new Error(`The page has no ${mark} followed by ${END}.`);
    }
    const lines = [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
    filled = [filled.slice(0, start) + mark, lines.join("\n"), filled.slice(end)].join("\n\n");
  }
  return format(filled, { parser: "markdown" });
}

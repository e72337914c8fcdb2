import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { format, resolveConfig } from "prettier";
import { expect, it } from "vitest";
import { FORMATS, formatOfPath, EXTENSIONS } from "../../server/src/text/formats";
import { commandLineTables } from "./command-line";
import { configTable } from "./config";
import { commandTable, settingTable } from "./manifest";
import { code, table } from "./table";

const REFERENCE = "docs/reference.md";
const BLOCK = /(?<=<!-- table:(\S+) -->\n)[^]*?(?=<!-- end -->)/g;

const formatTable = () =>
  table(
    ["`--input-format`", "extensions"],
    FORMATS.map((name) => [
      code(name),
      EXTENSIONS.filter((it) => formatOfPath(`a.${it}`) === name)
        .map((it) => code(`.${it}`))
        .join(" "),
    ]),
  );

// After a change: npx vitest run test/reference --update
it("lists every setting, command, option and format as the code has it", async () => {
  const tables: Record<string, string> = {
    settings: settingTable(),
    commands: commandTable(),
    config: configTable(),
    formats: formatTable(),
    ...commandLineTables(),
  };
  const page = readFileSync(REFERENCE, "utf8");
  expect(Array.from(page.matchAll(BLOCK), ([, name]) => name).sort()).toEqual(
    Object.keys(tables).sort(),
  );
  const filled = page.replace(BLOCK, (_, name: string) => `\n${tables[name]}\n\n`);
  await expect(
    await format(filled, { ...(await resolveConfig(REFERENCE)), parser: "markdown" }),
  ).toMatchFileSnapshot(`../../${REFERENCE}`);
});

it("lists every addition to the protocol", () => {
  const folder = "server/src/lsp/protocol";
  const sources = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  const namesIn = (text: string) => new Set(text.match(/(?<=["`])shugo\/\w+/g));
  expect(namesIn(readFileSync(REFERENCE, "utf8"))).toEqual(namesIn(sources.join()));
});

it("links only to pages, headings and pictures that exist", () => {
  const docs = readdirSync("docs").map((name) => `docs/${name}`);
  const pages = ["README.md", "README.ja.md", "models/README.md", ...docs];
  const anchorsOf = (page: string) =>
    Array.from(readFileSync(page, "utf8").matchAll(/^#+ (.+)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\p{N} -]/gu, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages
    .filter((page) => page.endsWith(".md"))
    .flatMap((page) =>
      Array.from(readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g))
        .filter(([, path, anchor]) => {
          const target = path ? join(dirname(page), path) : page;
          return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
        })
        .map(([link]) => `${page} ${link}`),
    );
  expect(broken).toEqual([]);
});

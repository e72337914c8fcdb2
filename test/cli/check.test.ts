import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { AnchoredText } from "../../server/src/annotations/anchors";
import { putDismissal } from "../../server/src/annotations/dismissals";
import { formatAnnotations } from "../../server/src/annotations/format";
import { annotate, decided, spanOf } from "../../server/src/annotations/texts.fixture";
import { CLEAN, SAMPLES } from "../analysis/checks.fixture";

const { text: TEXT, predicate: PREDICATE } = SAMPLES.ambiguous;
const predicate = spanOf(TEXT, PREDICATE);
const [column, endColumn] = [predicate.start + 1, predicate.end + 1];
const DISMISSED = formatAnnotations(
  putDismissal([], new AnchoredText(TEXT), predicate, "ambiguous"),
);

const folder = mkdtempSync(join(tmpdir(), "shugo-"));
afterAll(() => rmSync(folder, { recursive: true }));
for (const [name, content] of Object.entries({
  "book/1, 序.md": `\r\n\r\n${TEXT}\r\n`,
  "book/2.txt": CLEAN,
  "quiet/dismissed.txt": `\n${TEXT}`,
  "quiet/dismissed.txt.aoi.shugo.jsonl": DISMISSED,
  "quiet/decided.txt": TEXT,
  "quiet/decided.txt.ben.shugo.jsonl": formatAnnotations(
    annotate(TEXT, decided(predicate, "unsure")),
  ),
  "quiet/commented.md": `<!-- shugo-disable -->\n\n${TEXT}`,
  "quiet/off/story.txt": TEXT,
  "quiet/off/shugo.json": '{"checks":{"ambiguous":false}}',
  "team/story.txt": TEXT,
  "team/story.txt.aoi.shugo.jsonl": DISMISSED,
  "team/story.txt.ben.shugo.jsonl": formatAnnotations(annotate(TEXT, decided(predicate, "stated"))),
})) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}

const run = (script: string, args: string[]) =>
  spawnSync("node", [resolve(script), ...args], { cwd: folder, encoding: "utf8" });
const shugo = (line: string) => run("dist/cli.js", line.split(" "));
const textlint = (...args: string[]) => run("node_modules/textlint/bin/textlint.js", args);

describe("shugo check", () => {
  it("prints each finding with its antecedents, and exits with 1", () => {
    const { stdout, stderr, status } = shugo("check --language ja book");
    expect({ stderr, status }).toEqual({ stderr: "", status: 1 });
    expect(stdout.replaceAll("\\", "/").split("\n")).toEqual([
      expect.stringMatching(
        `^book/1, 序.md:3:${column}: ${PREDICATE}: .*読めます。 \\[ambiguous]$`,
      ),
      expect.stringMatching(/^ {2}book\/1, 序.md:3:\d+: 主語の候補: /),
      expect.stringMatching(/^ {2}book\/1, 序.md:3:\d+: 主語の候補: /),
      "2 文書に 1 件の指摘。",
      "",
    ]);
  });

  it("exits with 0 when all is dismissed, decided, commented out or switched off", () => {
    expect(shugo("check quiet")).toMatchObject({
      stdout: "0 findings in 4 documents.\n",
      status: 0,
    });
  });

  it("exits with 2 after a bad input, and still gives the others' findings as JSON", () => {
    const { stdout, stderr, status } = shugo("check --format json missing.txt book");
    expect({ stderr, status }).toEqual({ stderr: expect.stringContaining("missing"), status: 2 });
    expect(JSON.parse(stdout)).toMatchObject({
      documents: 2,
      findings: [
        {
          check: "ambiguous",
          start: predicate.start + 4,
          line: 3,
          column,
          endColumn,
          text: PREDICATE,
        },
      ],
    });
  });

  it("writes SARIF", () => {
    const region = { startLine: 3, startColumn: column, endColumn };
    const physicalLocation = { artifactLocation: { uri: "book/1%2C%20%E5%BA%8F.md" }, region };
    expect(JSON.parse(shugo("check --format sarif book").stdout).runs).toMatchObject([
      {
        invocations: [{ executionSuccessful: true }],
        results: [
          { ruleId: "ambiguous", locations: [{ physicalLocation }], relatedLocations: [{}, {}] },
        ],
      },
    ]);
  });

  it("writes one workflow command a finding for GitHub", () => {
    const place = `file=book/1%2C 序.md,line=3,endLine=3,col=${column},endColumn=${predicate.end}`;
    expect(shugo("check --format github book").stdout).toMatch(
      new RegExp(`^::warning ${place},title=Shugo%3A [^:]+::${PREDICATE}: .*%0A.*\n1 finding in`),
    );
  });
});

describe("a file of dismissals", () => {
  it("is not an annotator's labels", () => {
    expect(shugo("agreement team").stderr).toContain("No document has the files of two annotators");
    const exported = JSON.parse(shugo("export --to jsonl team").stdout);
    expect(exported.predicates).toMatchObject([{ kind: "stated" }]);
    expect(shugo("export --to jsonl quiet/dismissed.txt").stderr).toContain("only dismissals");
  });
});

describe("the textlint rule", () => {
  it("finds what shugo check finds", () => {
    const { stdout, status } = textlint(
      "--rulesdir",
      resolve("dist/textlint"),
      "--format",
      "json",
      "book",
      "quiet",
    );
    const results: { messages: object[] }[] = JSON.parse(stdout);
    expect(results).toHaveLength(6);
    expect(results.flatMap(({ messages }) => messages)).toMatchObject([
      {
        range: [predicate.start + 4, predicate.end + 4],
        line: 3,
        column,
        message: expect.stringMatching(/読めます。 \[ambiguous]$/),
      },
    ]);
    expect(status).toBe(1);
  });

  it("takes options, and refuses one that it does not know", () => {
    const withOptions = (options: object) => {
      const rules = { [resolve("dist/textlint-rule.js")]: options };
      writeFileSync(join(folder, "textlintrc.json"), JSON.stringify({ rules }));
      const { stdout, stderr } = textlint("--config", "textlintrc.json", "quiet/off");
      return stdout + stderr;
    };
    const options = { checks: { ambiguous: true }, language: "en", severity: "warning" };
    expect(withOptions(options)).toMatch(/warning.*The omitted subject could be/);
    expect(withOptions({ checks: { vague: true } })).toContain('Unrecognized key: "vague"');
  });
});

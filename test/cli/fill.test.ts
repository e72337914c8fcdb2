import { spawnSync } from "node:child_process";
import {
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { beforeEach, describe, expect, it } from "vitest";
import { BUILT, temporaryFolder } from "../lsp/installation";
import { PLAIN } from "../lsp/texts";

const FILLED = "姉は駅で切符を買った。姉は改札を通って、ベンチに座った。";
const CAST = [{ name: "姉", english: "Anna", pronoun: "she" }];

let folder: string;
beforeEach(() => {
  folder = temporaryFolder();
});

function write(files: Record<string, string | Uint8Array>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

const read = (name: string): string => readFileSync(join(folder, name), "utf8");

function shugo(args: string, input = "") {
  const command = [join(BUILT, "dist/cli.js"), ...args.split(" "), "--jobs", "1"];
  return spawnSync("node", command, { cwd: folder, input, encoding: "utf8" });
}

/** Each has the two sentences of `PLAIN`, and ^ where the subject goes. */
const DOCUMENTS = {
  "a.txt": "姉は駅で切符を買った。\r\n^改札《かいさつ》を通って、ベンチに座った。\r\n",
  "part/a.md": "> 姉は駅で切符を買った。^[改札](a.html)を通って、ベンチに座った。\n",
  "part/a.html": "<p>姉は駅で切符を買った。^<b>改札</b>を通って、ベンチに座った。</p>",
  "a.srt":
    "\ufeff1\r\n00:00:01,000 --> 00:00:02,000\r\n姉は駅で切符を買った。\r\n\r\n" +
    "2\r\n00:00:03,000 --> 00:00:04,000\r\n<i>^改札を通って、\r\nベンチに座った。</i>\r\n",
  "a.vtt":
    "WEBVTT\n\n00:01.000 --> 00:02.000\n姉は駅で切符を買った\n\n" +
    "00:03.000 --> 00:04.000\n^改札を通って\nベンチに座った\n",
  "a.xlf":
    '<xliff><trans-unit id="1"><source>姉は駅で切符を買った。</source></trans-unit>' +
    '<trans-unit id="2"><source>^<g id="1">改札</g>を通って、ベンチに座った。</source></trans-unit></xliff>',
  "a.po":
    'msgid "姉は駅で切符を買った。"\nmsgstr ""\n\nmsgid "^改札を通って、"\n"ベンチに座った。"\nmsgstr ""\n',
};

function writeDocuments(): void {
  for (const [name, marked] of Object.entries(DOCUMENTS)) {
    write({ [`in/${name}`]: marked.replace("^", "") });
  }
}

describe("shugo fill", () => {
  it("names a subject once in a sentence, at the start of its clause", () => {
    expect(shugo("fill -", PLAIN)).toMatchObject({ stdout: FILLED, stderr: "", status: 0 });
    expect(shugo("fill --min-confidence 1 -", PLAIN).stdout).toBe(PLAIN);
  });

  it("takes the template and the cast from shugo.json", () => {
    const fill = { template: "[{label}/{english}/{pronoun} {confidence}]" };
    write({ "shugo.json": JSON.stringify({ cast: CAST, fill }) });
    expect(shugo("fill --every-predicate -", PLAIN).stdout).toMatch(
      /。\[姉\/Anna\/she \d+%\]改札を通って、\[姉\/Anna\/she \d+%\]ベンチに/,
    );
  });

  it("names the fields when a template has another", () => {
    const { status, stderr } = shugo("fill --template {name} -", PLAIN);
    expect([status, stderr]).toEqual([2, expect.stringContaining("{subject} {particle}")]);
  });

  it("copies a folder, changing nothing but the subjects, and goes on past a bad file", () => {
    writeDocuments();
    write({ "in/0.txt": "%PDF-1.7" });
    const { status, stderr } = shugo("fill in --out out");
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^shugo: in.0\.txt: .*binary.*\n$/),
    ]);
    for (const [name, marked] of Object.entries(DOCUMENTS)) {
      expect(read(`out/${name}`)).toBe(marked.replace("^", "姉は"));
    }
  });

  it("adds notes to XLIFF and PO, and no more when it is run on its own copies", () => {
    writeDocuments();
    write({ "shugo.json": JSON.stringify({ cast: CAST }) });
    shugo("fill in/a.xlf in/a.po --notes --out once");
    shugo("fill once --notes --out twice");
    expect(read("once/a.xlf")).toMatch(
      /<\/source><note from="shugo">通って: 姉 \/ Anna, she \(\d+%\)</,
    );
    expect(read("once/a.po")).toMatch(/\n#\. shugo: 座った: 姉 \/ Anna, she \(\d+%\)\nmsgid "改札/);
    for (const name of ["a.xlf", "a.po"]) expect(read(`twice/${name}`)).toBe(read(`once/${name}`));
  });

  it("never replaces an original, under any name", () => {
    write({ "in/a.txt": PLAIN, "in/b.txt": PLAIN });
    mkdirSync(join(folder, "out"));
    symlinkSync(join(folder, "in/b.txt"), join(folder, "out/a.txt"));
    linkSync(join(folder, "in/a.txt"), join(folder, "out/b.txt"));
    for (const out of ["in", "out"]) {
      const { status, stderr } = shugo(`fill in --out ${out} --overwrite`);
      expect([status, stderr.match(/is an original/g)?.length]).toEqual([2, 2]);
    }
    expect([read("in/a.txt"), read("in/b.txt")]).toEqual([PLAIN, PLAIN]);
  });

  it("replaces an earlier copy only when told to, and does not copy it again", () => {
    write({ "a.txt": PLAIN, "out/a.txt": "earlier" });
    expect(shugo("fill . --out out").stderr).toContain("--overwrite");
    expect(read("out/a.txt")).toBe("earlier");
    expect(shugo("fill . --out out --overwrite").status).toBe(0);
    expect([readdirSync(join(folder, "out")), read("out/a.txt")]).toEqual([["a.txt"], FILLED]);
  });
});

describe("shugo report", () => {
  it("makes one page of a folder, in which the documents' text stays text", () => {
    write({ "a&b.txt": `<img src=x>\n${PLAIN}`, "b.md": `**${PLAIN}**` });
    shugo("report . --out report.html --language ja");
    expect(shugo("report . --out report.html --language ja")).toMatchObject({ status: 0 });
    const page = read("report.html");
    expect(page.match(/(?<=<h2>).*(?=<\/h2>)/g)).toEqual(["a&amp;b.txt", "b.md"]);
    expect(page).toContain("&lt;img src=x&gt;");
    expect(page).not.toMatch(/<img|<script|<link|url\(|href="[^#]|\*\*/);
    expect(page).toMatch(/改札を<span class="subject" title="確信度 \d+%">\(姉が\)<\/span>通って/);
  });

  it("makes CSV for Excel when --out says so", () => {
    write({ "=a.txt": `題\r\n\r\n${PLAIN}` });
    shugo("report =a.txt --out a.csv --language en");
    const row = (predicate: string): string =>
      `'=a.txt,3,${predicate},姉,N,Shugo’s reading,,,改札を通って、ベンチに座った。\r\n`;
    expect(read("a.csv").replace(/0\.\d+/g, "N")).toBe(
      "\ufeffFile,Line,Predicate,Subject,Confidence,Basis,Finding,Reason,Sentence\r\n" +
        row("通って") +
        row("座った"),
    );
  });
});

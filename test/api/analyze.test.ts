import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { AnchoredText } from "../../server/src/annotations/anchors";
import { anchorDecision } from "../../server/src/annotations/edits";
import { updateAnnotations } from "../../server/src/annotations/store";
import type * as Api from "../../server/src/api";
import { MAX_DOCUMENT_LENGTH } from "../../server/src/text/limits";
import { temporaryFolder } from "../lsp/installation";
import { PLAIN } from "../lsp/texts";

// The built bundle, by the name that users give it.
const { analyze } = createRequire(import.meta.url)("shugo") as typeof Api;

async function labelsIn(text: string, options?: Api.AnalyzeOptions): Promise<string[]> {
  return (await analyze(text, options)).hints.map(({ subject }) => subject.label);
}

/** Decides the subject of 通って. */
function decide(path: string, annotator: string, kind: "author" | "reader") {
  const decision = anchorDecision(new AnchoredText(PLAIN), {
    predicate: { start: 14, end: 17 },
    verdict: "omitted",
    answers: [{ kind }],
    suggested: false,
  });
  return updateAnnotations(`${path}.${annotator}.shugo.jsonl`, () => [decision]);
}

describe("analyze", () => {
  it("gives spans that slice the text", async () => {
    const text = `🎉${PLAIN}`;
    const slice = (span: Api.Span) => text.slice(span.start, span.end);
    const pairs = (await analyze(text)).hints.map(({ subject, predicate }) => [
      subject.kind === "text" && slice(subject),
      slice(predicate),
    ]);
    expect(pairs).toEqual([
      [expect.stringMatching(/姉$/), "通って"],
      [expect.stringMatching(/姉$/), "座った"],
    ]);
  });

  it("gives what the command line gives for a file, with its format and its shugo.json", async () => {
    const folder = temporaryFolder();
    const [path, text] = [join(folder, "a.md"), `${PLAIN}\n\n\`\`\`\n${PLAIN}\n\`\`\`\n`];
    writeFileSync(path, text);
    writeFileSync(join(folder, "shugo.json"), '{"cast": [{"name": "花子", "aliases": ["姉"]}]}');
    const line = execFileSync(process.execPath, ["dist/cli.js", "analyze", "--json", path]);

    expect({ id: path, ...(await analyze(text, { path })) }).toStrictEqual(JSON.parse(`${line}`));
    expect(await labelsIn(text, { path })).toEqual(["花子", "花子"]);
    expect(await labelsIn(text, { format: "markdown" })).toEqual(["姉", "姉"]);
  });

  it("puts people's decisions in the model's place, and first the named annotator's", async () => {
    const path = join(temporaryFolder(), "a.txt");
    writeFileSync(path, PLAIN);
    await decide(path, "aoi", "author");
    await decide(path, "ren", "reader");
    const [first] = (await analyze(PLAIN, { path, annotator: "ren" })).hints;
    expect(first).toMatchObject({ subject: { kind: "reader" }, confidence: 1, decided: true });
    expect(await labelsIn(PLAIN, { path })).toEqual(["筆者", "姉"]);
  });

  it("takes the path of a file that is yet to be", async () => {
    const path = join(temporaryFolder(), "new", "a.txt");
    expect(await labelsIn(PLAIN, { path })).toEqual(["姉", "姉"]);
  });

  it("leaves out less certain hints, and has none for an empty text", async () => {
    expect(await labelsIn(PLAIN, { minConfidence: 1 })).toEqual([]);
    expect(await analyze("")).toEqual({ hints: [] });
  });

  it("keeps calls apart, when they overlap and when a result is changed", async () => {
    const [first, other] = await Promise.all([analyze(PLAIN), labelsIn(PLAIN.replace("姉", "兄"))]);
    const expected = structuredClone(first);
    for (const { predicate } of first.hints) Object.assign(predicate, { start: -1 });
    expect(other).toEqual(["兄", "兄"]);
    expect(await analyze(PLAIN)).toEqual(expected);
  });

  it.each([
    [Buffer.from(PLAIN), {}, "text"],
    [PLAIN, { minConfidence: 80 }, "options.minConfidence"],
    [PLAIN, { format: "docx" }, "options.format"],
    [PLAIN, { threshold: 0.5 }, "threshold"],
  ])("names a bad argument: %#", async (text, options, name) => {
    const refusal = { name: "TypeError", message: expect.stringContaining(name) };
    await expect(analyze(text as string, options as object)).rejects.toMatchObject(refusal);
  });

  it("refuses a text past the limit", async () => {
    const text = "あ".repeat(MAX_DOCUMENT_LENGTH + 1);
    await expect(analyze(text)).rejects.toMatchObject({ name: "InputError" });
  });

  it("refuses a missing model, and loads it once it is there", async () => {
    const model = temporaryFolder();
    const options = { model, decoder: "ilp" } as const;
    await expect(analyze(PLAIN, options)).rejects.toMatchObject({ name: "SetupError" });
    cpSync("models", model, { recursive: true, filter: (path) => !/data|training/.test(path) });
    expect(await labelsIn(PLAIN, options)).toEqual(["姉", "姉"]);
  });
});

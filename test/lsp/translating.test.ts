import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import * as lsp from "vscode-languageserver/node";
import { DECIDE_REQUEST } from "../../server/src/lsp/protocol/labelling";
import * as shugo from "../../server/src/lsp/protocol/translating";
import { SAMPLES } from "../analysis/checks.fixture";
import { Editor } from "./editor";
import { temporaryFolder } from "./installation";
import { PLAIN, story } from "./texts";

const FILLED = "姉は駅で切符を買った。姉は改札を通って、ベンチに座った。";
const SETTINGS = { annotator: "aoi" };

let editor: Editor;
let from: string;
let to: string;
beforeAll(async () => {
  editor = await Editor.start({ settings: SETTINGS, locale: "ja" });
});
afterAll(() => editor.quit());
beforeEach(() => {
  editor.configure(SETTINGS);
  [from, to] = [temporaryFolder(), temporaryFolder()];
});

const uriOf = (...path: string[]): string => pathToFileURL(join(...path)).href;

function save(name: string, text: string): string {
  writeFileSync(join(from, name), text);
  return uriOf(from, name);
}

function fill(params: shugo.FillParams): Promise<shugo.FilledText> {
  return editor.connection.sendRequest(shugo.FILL_REQUEST, params);
}

function report(params: shugo.ReportParams): Promise<shugo.Report> {
  return editor.connection.sendRequest(shugo.REPORT_REQUEST, params);
}

function exportFolder(
  params: Partial<shugo.ExportFilledParams> = {},
  token = lsp.CancellationToken.None,
): Promise<shugo.ExportOutcome> {
  const all = { uri: uriOf(from), destination: uriOf(to), ...params };
  return editor.connection.sendRequest(shugo.EXPORT_FILLED_REQUEST, all, token);
}

describe("shugo/fill", () => {
  it("fills a document, open or not", async () => {
    expect(await fill(editor.open(PLAIN).id)).toEqual({ text: FILLED, count: 1 });
    expect(await fill({ uri: save("a.txt", PLAIN) })).toEqual({ text: FILLED, count: 1 });
  });

  it("gives a selection the subject that stands outside it", async () => {
    const buffer = editor.open(PLAIN);
    const selected = async (words: string) =>
      (await fill({ ...buffer.id, range: buffer.rangeOf(words) })).text;
    expect(await selected("ベンチに座った。")).toBe("姉はベンチに座った。");
    expect(await selected("座った")).toBe("姉は座った");
    expect(await selected("改札を")).toBe("改札を");
  });

  it.each([
    ["an author", "会議の資料を作りました。", "私は会議の資料を作りました。"],
    ["a request", "ボタンを押してください。", "ボタンを押してください。"],
    ["a topic", "姉は切符を買って、改札を通った。", "姉は切符を買って、改札を通った。"],
    ["a bare pronoun", "「ぼく切符を買ったよ」", "「ぼく切符を買ったよ」"],
    [
      "a subject that comes back",
      "太郎は駅に着いた。改札を通ると、電車が来たので、急いで乗った。",
      "太郎は駅に着いた。太郎は改札を通ると、電車が来たので、急いで乗った。",
    ],
    ["a later topic", "切符を買って、姉は改札を通った。", "切符を買って、姉は改札を通った。"],
    [
      "another subject",
      "姉は駅に着いた。改札を通ると、電車が来た。",
      "姉は駅に着いた。姉が改札を通ると、電車が来た。",
    ],
    ["an earlier clause", "雨が強いため、傘を買いました。", "雨が強いため、私は傘を買いました。"],
  ])("writes natural Japanese with %s", async (_, text, expected) => {
    expect((await fill({ ...editor.open(text).id, minConfidence: 0.4 })).text).toBe(expected);
  });

  it("uses a decision at any confidence, as the report does", async () => {
    const uri = save("a.txt", PLAIN);
    editor.open(PLAIN, "plaintext", uri);
    await editor.connection.sendRequest(DECIDE_REQUEST, {
      ...{ uri, version: 1, annotator: "aoi", predicate: { start: 22, end: 25 } },
      decision: { verdict: "omitted", answers: [{ kind: "someone" }], suggested: false },
    });
    expect((await fill({ uri, minConfidence: 1 })).text).toContain("通って、誰かがベンチに");
    expect((await fill({ uri })).text).toContain("姉が改札を通って、誰かがベンチに");
    expect((await report({ uri, format: "html" })).text).toContain("【誰かが】</span>座った");
    expect((await report({ uri, format: "csv" })).text).toContain("座った,誰か,1,人が判定");
  });

  it("gives a subject again where a person says that it comes back", async () => {
    const text = "姉は改札を通ると、母が来たので、手を振った。";
    const uri = save("a.txt", text);
    editor.open(text, "plaintext", uri);
    await editor.connection.sendRequest(DECIDE_REQUEST, {
      ...{ uri, version: 1, annotator: "aoi", predicate: { start: 18, end: 21 } },
      decision: {
        verdict: "omitted",
        answers: [{ kind: "text", start: 0, end: 1 }],
        suggested: false,
      },
    });
    expect((await fill({ uri })).text).toBe("姉は改札を通ると、母が来たので、姉は手を振った。");
  });

  it("reports each finding in a list and below its paragraph", async () => {
    const { id } = editor.open(SAMPLES.ambiguous.text);
    const { text } = await report({ ...id, format: "html", language: "en" });
    expect(text).toMatch(
      /<td lang="ja">.*<a href="#d0-1">[^]*<mark id="d0-1">.*\n<p class="finding"><b>1\. /,
    );
    expect((await report({ ...id, format: "csv" })).text).toMatch(/,主語が[^,]+,[^,]+。,/);
  });

  it("says in the editor's language what is wrong", async () => {
    const { id } = editor.open(PLAIN);
    await expect(fill({ ...id, template: "{name}" })).rejects.toThrow("テンプレートには");
    await expect(fill({ uri: uriOf(from, "none.txt") })).rejects.toThrow("読み書きできません");
    await expect(exportFolder()).rejects.toThrow("文書がありません");
    editor.configure({ review: { blind: true } });
    await expect(fill(id)).rejects.toThrow("shugo.review.blind");
  });
});

describe("shugo/exportFilled", () => {
  it("copies a folder with its unsaved text, and tells what it could not copy", async () => {
    editor.open(PLAIN, "plaintext", save("a.txt", "古い文。"));
    save("b.txt", PLAIN);
    save("c.txt", "%PDF-1.7");
    writeFileSync(join(to, "b.txt"), "earlier");
    expect(await exportFolder()).toEqual({
      written: [{ uri: uriOf(to, "a.txt"), count: 1 }],
      existing: [uriOf(to, "b.txt")],
      failures: [{ uri: uriOf(from, "c.txt"), message: expect.stringContaining("バイナリ") }],
    });
    expect((await exportFolder({ overwrite: true })).existing).toEqual([]);
    for (const name of ["a.txt", "b.txt"])
      expect(readFileSync(join(to, name), "utf8")).toBe(FILLED);
  });

  it("never replaces the original", async () => {
    const uri = save("a.txt", PLAIN);
    const { failures } = await exportFolder({ uri, destination: uri, overwrite: true });
    expect(failures).toEqual([{ uri, message: expect.stringContaining("上書きできません") }]);
    expect(readFileSync(join(from, "a.txt"), "utf8")).toBe(PLAIN);
  });

  it("shows its progress, and stops when it is cancelled", async () => {
    save("long.txt", story(2000));
    const cancellation = new lsp.CancellationTokenSource();
    const kinds: string[] = [];
    editor.connection.onProgress(lsp.WorkDoneProgress.type, "work", (progress) => {
      kinds.push(progress.kind);
      if (progress.kind === "report" && progress.percentage) cancellation.cancel();
    });
    await expect(exportFolder({ workDoneToken: "work" }, cancellation.token)).rejects.toMatchObject(
      {
        code: lsp.LSPErrorCodes.RequestCancelled,
      },
    );
    expect(kinds.join()).toMatch(/^begin(,report)+,end$/);
    expect(existsSync(join(to, "long.txt"))).toBe(false);
  });
});

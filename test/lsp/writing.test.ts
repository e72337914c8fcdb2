import { decodeHTML } from "entities";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import * as lsp from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { type Entities, ENTITIES_REQUEST } from "../../server/src/lsp/protocol/writing";
import { at } from "../../server/src/support/arrays";
import { type EditorBuffer, markdownOf } from "./buffer";
import { ALL_HINTS, Editor } from "./editor";
import { PLAIN, PLAIN_DRAWN, story } from "./texts";

const TWO = `${PLAIN}\n兄は家で本を読んだ。`;

let editor: Editor;
beforeAll(async () => {
  editor = await Editor.start({ settings: ALL_HINTS });
  await editor.open(PLAIN).hints();
});
beforeEach(() => editor.configure(ALL_HINTS));
afterAll(() => editor.quit());

function on(buffer: EditorBuffer, word: string): lsp.TextDocumentPositionParams {
  return { textDocument: buffer.id, position: buffer.rangeOf(word).start };
}

function wordsAt(buffer: EditorBuffer, places: { range: lsp.Range }[] | null): unknown {
  return places?.map(({ range }) => buffer.document.getText(range)) ?? null;
}

async function highlighted(buffer: EditorBuffer, word: string): Promise<unknown> {
  const { type } = lsp.DocumentHighlightRequest;
  return wordsAt(buffer, await editor.connection.sendRequest(type, on(buffer, word)));
}

async function references(
  buffer: EditorBuffer,
  word: string,
  token = lsp.CancellationToken.None,
): Promise<unknown> {
  const params = { ...on(buffer, word), context: { includeDeclaration: true } };
  const { type } = lsp.ReferencesRequest;
  return wordsAt(buffer, await editor.connection.sendRequest(type, params, token));
}

/** The text after each quick fix. */
async function fixed(buffer: EditorBuffer, word: string): Promise<string[]> {
  const actions = await editor.connection.sendRequest(lsp.CodeActionRequest.type, {
    textDocument: buffer.id,
    range: buffer.rangeOf(word),
    context: { diagnostics: [] },
  });
  return (actions as lsp.CodeAction[]).map(({ edit }) =>
    TextDocument.applyEdits(buffer.document, edit?.changes?.[buffer.id.uri] ?? []),
  );
}

describe("the modes", () => {
  it("can hide what merely goes on, yet the hover still tells", async () => {
    const buffer = editor.open(PLAIN);
    expect(await buffer.drawn()).toBe(PLAIN_DRAWN);
    editor.configure({ hints: { mode: "nonObvious" } });
    expect(await buffer.drawn()).toBe(PLAIN);
    expect(await buffer.hover(buffer.rangeOf("座った").start)).not.toBeNull();
  });

  it("give the same hints however the text is cut into ranges", async () => {
    editor.configure({ minConfidence: 0 });
    const buffer = editor.open("駅に着いた。切符を買った。雨が降った。傘を開いた。家に帰った。");
    const whole = await buffer.hints();
    const pieces = Array.from(buffer.text, (_, i) => buffer.hints(buffer.range(i, i + 1)));
    expect(whole).not.toEqual([]);
    expect((await Promise.all(pieces)).flat()).toEqual(whole);
  });
});

it("links each candidate of a hover to its place, and quotes its sentence", async () => {
  const buffer = editor.open(
    `# 朝\n\n${PLAIN.replace("駅", "[駅](a.md)")}`,
    "markdown",
    "file:///h.md",
  );
  const hover = markdownOf((await buffer.hover(buffer.rangeOf("座った").start))?.contents);
  const first = /^1\. (.*)/m.exec(decodeHTML(hover))?.[1];
  expect(first).toContain("[姉](file:///h.md#L3,1)");
  expect(first?.replace(/<.*?>/g, "")).toContain("姉は駅で切符を買った。");
});

describe("navigation", () => {
  it("highlights a predicate's subject, and a name's predicates", async () => {
    const buffer = editor.open(TWO);
    expect(await highlighted(buffer, "座った")).toEqual(["姉", "座った"]);
    expect(await highlighted(buffer, "読んだ")).toEqual(["兄", "読んだ"]);
    expect(await highlighted(buffer, "姉")).toEqual(["姉", "買った", "通って", "座った"]);
  });

  it("goes from a predicate to its stated subject too", async () => {
    const buffer = editor.open(TWO);
    const definition = await buffer.definition(buffer.rangeOf("読んだ").start);
    expect(definition).toEqual({ ...buffer.id, range: buffer.rangeOf("兄") });
  });

  it.each(["姉", "座った"])("finds the references from %s", async (word) => {
    expect(await references(editor.open(TWO), word)).toEqual(["姉", "買った", "通って", "座った"]);
  });

  it.each([
    [TWO, "切符"],
    ["She bought a ticket.", "ticket"],
  ])("leaves the editor to itself where it has nothing to say", async (text, word) => {
    const buffer = editor.open(text);
    expect([await highlighted(buffer, word), await references(buffer, word)]).toEqual([null, null]);
  });

  it("highlights in a novel at once, while a search for references can be cancelled", async () => {
    const buffer = editor.open(`${PLAIN}\n${story(5000, 5)}`);
    const cancellation = new lsp.CancellationTokenSource();
    const search = references(buffer, "姉", cancellation.token);
    expect(await highlighted(buffer, "姉")).toContain("座った");
    cancellation.cancel();
    await expect(search).rejects.toMatchObject({ code: lsp.LSPErrorCodes.RequestCancelled });
    buffer.close();
  });
});

describe("the quick fix", () => {
  it.each([
    ["plaintext", "姉は切符を買った。そして、▼｜改札《かいさつ》を通った。"],
    ["plaintext", "姉は切符を買った。改札を抜けて、▼急いで橋を通った。"],
    ["markdown", "姉は切符を買った。▼[改札][]を通った。"],
    ["html", "<p>姉は切符を買った。▼<ruby>改札<rt>かいさつ</rt></ruby>を通った。</p>"],
    ["po", 'msgid "a"\nmsgstr "姉は切符を買った。"\n"▼改札を通った。"\n'],
    [
      "xliff",
      '<trans-unit><source>姉は切符を買った。▼<g id="1">改札</g>を通った。</source></trans-unit>',
    ],
  ])("writes the subject at the start of its clause, in %s: %j", async (language, text) => {
    const buffer = editor.open(text.replace("▼", ""), language);
    const expected = ["姉は", "姉が"].map((words) => text.replace("▼", words));
    expect(await fixed(buffer, "通った")).toEqual(expected);
  });

  it("keeps code as code", async () => {
    const buffer = editor.open("`read_all`は文字列を受け取ります。結果を返します。", "markdown");
    expect(await fixed(buffer, "返します")).toContain(
      buffer.text.replace("結果", "`read_all`は結果"),
    );
  });

  it("is not offered where the subject is stated", async () => {
    expect(await fixed(editor.open(PLAIN), "買った")).toEqual([]);
  });
});

describe("who does what", () => {
  function entities(buffer: EditorBuffer, workDoneToken?: string): Promise<Entities | null> {
    const params = { ...buffer.id, workDoneToken };
    return editor.connection.sendRequest(ENTITIES_REQUEST, params);
  }

  it("lists each entity's predicates in order, and reports its progress", async () => {
    const buffer = editor.open(TWO.replace("改札", "改札《かいさつ》"));
    const reports: string[] = [];
    editor.connection.onProgress(lsp.WorkDoneProgress.type, "t", ({ kind }) => {
      reports.push(kind);
    });
    const [sister, brother] = (await entities(buffer, "t"))?.entities ?? [];
    expect(brother).toMatchObject({ name: "兄", actions: [{ text: "読んだ" }] });
    expect(sister?.actions.map(({ text, omitted }) => [text, omitted])).toEqual([
      ["買った", false],
      ["通って", true],
      ["座った", true],
    ]);
    expect(at(sister?.actions ?? [], 1)).toMatchObject({
      range: buffer.rangeOf("通って"),
      clause: "改札を通って",
      place: buffer.text.indexOf("通って") / buffer.text.length,
    });
    expect([reports[0], reports.at(-1)]).toEqual(["begin", "end"]);
  });

  it("has nothing for a document without Japanese", async () => {
    expect(await entities(editor.open("Hello"))).toBeNull();
  });
});

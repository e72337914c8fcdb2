import { readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import * as lsp from "vscode-languageserver/node";
import { DIAGNOSTIC_SOURCE, DISMISS_REQUEST } from "../../server/src/lsp/protocol/checking";
import { PROGRESS_REQUEST, type Progress } from "../../server/src/lsp/protocol/labelling";
import { at } from "../../server/src/support/arrays";
import { SAMPLES } from "../analysis/checks.fixture";
import type { EditorBuffer } from "./buffer";
import { Editor } from "./editor";
import { temporaryFolder } from "./installation";

const ON = { checks: { ambiguous: true, silentSwitch: true, distant: true } };
const { text: TEXT, predicate: PREDICATE, pointers: POINTERS } = SAMPLES.ambiguous;

let editor: Editor;
let path: string;
let buffer: EditorBuffer;
const published: lsp.PublishDiagnosticsParams[] = [];

beforeAll(async () => {
  editor = await Editor.start({ settings: ON });
  editor.connection.onNotification(lsp.PublishDiagnosticsNotification.type, (params) => {
    published.push(params);
  });
});
afterAll(() => editor.quit());
beforeEach(async () => {
  editor.configure(ON);
  path = join(temporaryFolder(), "物語.txt");
  writeFileSync(path, TEXT);
  buffer = open(path);
  await expectShown([PREDICATE]);
});
afterEach(() => buffer.close());

const open = (file: string) => editor.open(TEXT, "plaintext", pathToFileURL(file).href);
const historyOf = ({ id }: EditorBuffer) => published.filter(({ uri }) => uri === id.uri);
const shownIn = (target = buffer) => historyOf(target).at(-1)?.diagnostics;

function expectShown(words: string[], target = buffer) {
  const shown = () => shownIn(target)?.map(({ range }) => target.document.getText(range));
  return expect.poll(shown, { timeout: 50_000 }).toEqual(words);
}

/** Waits for a round of checks that began after now, and so has passed over every document. */
async function aRound() {
  const witness = editor.open(TEXT);
  await expectShown([PREDICATE], witness);
  witness.close();
}

function dismiss(changes = {}, target = buffer): Promise<number> {
  const position = target.rangeOf(PREDICATE).end;
  return editor.connection.sendRequest(DISMISS_REQUEST, { ...target.id, position, ...changes });
}

describe("a diagnostic", () => {
  it("says why, and points at both antecedents", () => {
    const diagnostic = at(shownIn() ?? [], 0);
    expect(diagnostic).toMatchObject({ source: DIAGNOSTIC_SOURCE, code: "ambiguous" });
    for (const name of POINTERS) expect(diagnostic.message).toContain(name);
    const ranges = diagnostic.relatedInformation?.map(({ location }) => location.range);
    expect(new Set(ranges)).toEqual(new Set(POINTERS.map((name) => buffer.rangeOf(name))));
  });

  it("follows typing without ever being taken away, and is cleared on close", async () => {
    for (const text of "\n\n\n") buffer.edit({ start: 0, end: 0, text });
    await expectShown([PREDICATE]);
    expect(historyOf(buffer).map(({ diagnostics }) => diagnostics.length)).not.toContain(0);
    expect(historyOf(buffer).at(-1)?.version).toBe(4);
    buffer.close();
    await expectShown([]);
  });

  it("is not sent again for an edit in another document", async () => {
    await aRound();
    const { length } = historyOf(buffer);
    await aRound();
    expect(historyOf(buffer)).toHaveLength(length);
  });

  it("is off by default, and shugo.json overrides the settings either way", async () => {
    const configure = (ambiguous: boolean, settings: object) => {
      writeFileSync(join(dirname(path), "shugo.json"), JSON.stringify({ checks: { ambiguous } }));
      editor.configure(settings);
    };
    editor.configure({ enabled: true });
    await expectShown([]);
    configure(true, { enabled: true });
    await expectShown([PREDICATE]);
    configure(false, ON);
    await expectShown([]);
  });

  it("gives nothing away to one who labels blind", async () => {
    editor.configure({ ...ON, review: { blind: true } });
    await expectShown([]);
  });
});

describe("a dismissal", () => {
  it("needs no annotator's name, and lasts through edits and a reopening", async () => {
    expect(await dismiss()).toBe(1);
    expect(shownIn()).toEqual([]);
    buffer.close();
    buffer = open(path);
    buffer.edit({ start: 0, end: 0, text: "\n\n" });
    await aRound();
    expect(shownIn()).toEqual([]);
    expect(await dismiss()).toBe(0);
  });

  it("is offered as a quick fix, holds for colleagues, and is no labelling", async () => {
    editor.configure({ ...ON, annotator: "aoi" });
    const actions = await editor.connection.sendRequest(lsp.CodeActionRequest.type, {
      textDocument: buffer.id,
      range: buffer.rangeOf(PREDICATE),
      context: { diagnostics: shownIn() ?? [] },
    });
    const { command } = actions?.find(({ title }) => title.includes("Dismiss")) ?? {};
    if (!lsp.Command.is(command)) throw new Error("No quick fix dismisses the finding");
    await editor.connection.sendRequest(lsp.ExecuteCommandRequest.type, command);
    expect(readdirSync(dirname(path))).toContain("物語.txt.aoi.shugo.jsonl");

    editor.configure({ ...ON, annotator: "ben" });
    await aRound();
    expect(shownIn()).toEqual([]);
    const progress: Progress = await editor.connection.sendRequest(PROGRESS_REQUEST, buffer.id);
    expect(progress.map(({ annotator }) => annotator)).toEqual(["ben"]);
  });

  it("is refused with the reason, and writes nothing", async () => {
    await expect(dismiss({ version: 7 })).rejects.toThrow("The text has changed");
    await expect(dismiss({ position: "here" })).rejects.toThrow('"position"');
    expect(await dismiss({ position: { line: 0, character: 0 } })).toBe(0);
    expect(readdirSync(dirname(path))).toEqual(["物語.txt"]);

    const untitled = editor.open(TEXT);
    await expect(dismiss({}, untitled)).rejects.toThrow("Save the document");
    untitled.close();
  });
});

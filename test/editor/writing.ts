import assert from "node:assert/strict";
import * as vscode from "vscode";
import {
  configure,
  definitionsAt,
  eventually,
  hoverOn,
  openFile,
  rangeOf,
  select,
  textWithHints,
} from "./editor";
import { expectNoHints, openStory, STORY } from "./story";

const { executeCommand } = vscode.commands;

export const WRITING_CASES: Readonly<Record<string, () => Promise<void>>> = {
  "leaves out obvious hints": async () => {
    const document = await openStory("modes.txt");
    await configure("hints.mode", "nonObvious");
    await expectNoHints(document);
  },

  "links a name and its predicates both ways": async () => {
    const document = await openStory("links.txt");
    const wordsAt = async (provider: string, word: string): Promise<string> => {
      const { start } = rangeOf(document, word);
      const found = await executeCommand<{ range: vscode.Range }[]>(provider, document.uri, start);
      return found.map(({ range }) => document.getText(range)).join();
    };
    assert.match(await wordsAt("vscode.executeDocumentHighlights", "座った"), /姉/);
    for (const provider of ["executeDocumentHighlights", "executeReferenceProvider"]) {
      assert.match(await wordsAt(`vscode.${provider}`, "姉"), /買った.*通って.*座った/);
    }
    const predicate = new vscode.Location(document.uri, rangeOf(document, "座った"));
    const [definition] = await definitionsAt(predicate);
    assert.equal(document.getText(definition?.range), "姉");
  },

  "writes a subject in with a quick fix": async () => {
    const document = await openStory("fix.txt");
    const fixes = await executeCommand<vscode.CodeAction[]>(
      "vscode.executeCodeActionProvider",
      document.uri,
      rangeOf(document, "通って"),
    );
    assert(fixes.some(({ title }) => title.includes("姉が")));
    const edit = fixes.find(({ title }) => title.includes("姉は"))?.edit;
    assert(edit && (await vscode.workspace.applyEdit(edit)));
    assert.equal(document.getText(), STORY.replace("改札", "姉は改札"));
  },

  "corrects a hint with one command, and copies the correction": async () => {
    const document = await openStory("correct.txt");
    select(document, "座った");
    await executeCommand("shugo.correctHint");
    const subject = /【(.+)が】座った/.exec(await textWithHints(document))?.[1];
    assert(subject && subject !== "姉");
    assert.equal(document.getText(), STORY);

    select(document, "ベンチに座った。");
    await executeCommand("shugo.copyFilled");
    assert.match(await vscode.env.clipboard.readText(), /^[^姉]+[はが]ベンチに座った。$/);
  },

  "checks shugo.json against its schema, and allows comments": async () => {
    const document = await openFile("bad/shugo.json", '// 注\n{ "minConfidence": 2 }');
    assert.equal(document.languageId, "jsonc");
    await eventually(async () => {
      const problems = vscode.languages.getDiagnostics(document.uri);
      assert.deepEqual(
        problems.map(({ range }) => document.getText(range)),
        ["2"],
      );
    });
  },

  "opens the sample, with its cast": async () => {
    await executeCommand("shugo.openSample");
    const document = vscode.window.activeTextEditor?.document;
    assert(document);
    await eventually(async () => {
      assert.match((await hoverOn(document, "待った"))?.value ?? "", /Toko/);
    });
  },

  "takes no key from VS Code": async () => {
    const defaults = vscode.Uri.parse("vscode://defaultsettings/keybindings.json");
    const text = (await vscode.workspace.openTextDocument(defaults)).getText();
    // The chat's keys work only in the chat, where Shugo's do not.
    const binding = /"key": "(.+?)",\s*"command": "(?!workbench\.action\.chat\.)(.+?)"/g;
    const bindings = [...text.matchAll(binding)];
    const isOurs = (command = ""): boolean => command.startsWith("shugo.");
    const ours = bindings.filter(([, key, command]) => isOurs(command) && key !== "enter");
    assert(ours.length > 0);
    const clashes = bindings.filter(
      ([, key, command]) => !isOurs(command) && ours.some(([, own]) => own === key),
    );
    assert.deepEqual(clashes.map(String), []);
  },
};

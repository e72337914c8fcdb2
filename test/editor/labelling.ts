// A team's whole way, through the editor's commands and then the command line.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";
import type { StepName, StepOptions } from "../../client/src/review/actions";
import {
  configure,
  eventually,
  hoverOn,
  openFile,
  openUntitled,
  select,
  textWithHints,
} from "./editor";

const TRIP = `姉は駅で切符を買った。改札を通って、ベンチに座った。
弟が遅れて来た。二人で電車に乗った。窓の外を眺めて、少し眠った。
海に着くと、もう夕方だった。この話は母から聞いた。ぜひ一度、訪ねてください。
`;

/** For each predicate, a step, or the words that are its subject. Several are a joint subject. */
type Labels = Readonly<Record<string, StepName | readonly string[]>>;

const AOI: Labels = {
  買った: "stated",
  通って: ["姉"],
  座った: ["姉"],
  来た: "stated",
  乗った: ["姉", "弟"],
  眺めて: ["姉", "弟"],
  眠った: ["姉", "弟"],
  着くと: ["姉", "弟"],
  夕方だった: "noSubject",
  聞いた: "author",
  訪ねて: "reader",
};
const REN: Labels = { ...AOI, 眠った: ["弟"], 夕方だった: "something" };

export const LABELLING_CASES: Readonly<Record<string, () => Promise<void>>> = {
  "labels, compares, adjudicates and exports": async () => {
    const document = await openFile("trip.txt", TRIP);
    await label(document, "aoi", AOI);
    await configure("review.blind", true);
    await label(document, "ren", REN);
    await configure("review.blind", undefined);

    const agreement = JSON.parse(await shugo("agreement", "--json", document.fileName));
    assert.deepEqual([agreement.compared, agreement.disagreements.length], [11, 2]);

    await run("adjudicate");
    await run("pick", { choice: 1 });
    await run("noSubject");
    await run("stop");
    assert.match(await textWithHints(document), /【姉と弟が】眠った/);
    assert.match((await hoverOn(document, "眠った"))?.value ?? "", /decided by gold/);

    const exported = await shugo("export", "--to", "jsonl", document.fileName);
    const { predicates, subjectless } = JSON.parse(exported);
    assert.deepEqual([predicates.length, subjectless.length], [10, 1]);
    await writeFile(inCheckout(".cache/editor-labels.jsonl"), exported);
    assert.equal(document.getText(), TRIP);
  },

  "accepts a suggestion, adds a note and a predicate, and undoes": async () => {
    await configure("annotator", "aoi");
    const document = await openFile("steps.txt", TRIP);
    await run("start");
    await run("next");
    await run("note", { text: "確認済み" });
    await run("accept");
    assert.match(await textWithHints(document), /【姉が】通って/);
    assert.match((await hoverOn(document, "通って"))?.value ?? "", /確認済み/);
    select(document, "話");
    await run("addPredicate");
    await run("someone");
    assert.match(await textWithHints(document), /【誰かが】話/);
    for (let step = 0; step < 3; step++) await run("undo");
    assert.doesNotMatch(await textWithHints(document), /【/);
  },

  "keeps the text read-only for just as long as a review": async () => {
    await configure("annotator", "aoi");
    const document = await openFile("locked.txt", TRIP);
    await run("start");
    await type(document, "あ");
    assert.equal(document.getText(), TRIP);
    await run("stop");
    await eventually(async () => {
      await type(document, "あ");
      assert.notEqual(document.getText(), TRIP);
    });
  },

  "takes decisions along in a rename": async () => {
    const document = await openFile("draft.txt", TRIP);
    await label(document, "aoi", { 座った: "author" });
    const renamed = vscode.Uri.joinPath(document.uri, "../final/final.txt");
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(document.uri, renamed);
    assert(await vscode.workspace.applyEdit(edit));
    await eventually(async () => {
      assert(existsSync(`${renamed.fsPath}.aoi.shugo.jsonl`));
    });
  },

  "does not review an untitled document": async () => {
    await openUntitled(TRIP);
    assert.equal(await vscode.commands.executeCommand("shugo.review.start"), false);
  },
};

async function label(document: vscode.TextDocument, name: string, labels: Labels): Promise<void> {
  await configure("annotator", name);
  await run("start");
  for (const [predicate, subject] of Object.entries(labels)) {
    select(document, predicate);
    await run("addPredicate");
    if (typeof subject === "string") {
      await run(subject);
      continue;
    }
    for (const word of subject) {
      select(document, word);
      await run("useSelection", { hold: subject.length > 1 });
    }
    if (subject.length > 1) await run("joint");
  }
  await run("stop");
}

async function run(name: string, options?: StepOptions): Promise<void> {
  assert(await vscode.commands.executeCommand(`shugo.review.${name}`, options), `${name} failed.`);
}

async function type(document: vscode.TextDocument, text: string): Promise<void> {
  await vscode.window.showTextDocument(document);
  await vscode.commands.executeCommand("type", { text });
}

async function shugo(...args: string[]): Promise<string> {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: "1" };
  const command = [inCheckout("dist/cli.js"), ...args];
  return (await promisify(execFile)(process.execPath, command, { env })).stdout;
}

function inCheckout(path: string): string {
  const extension = vscode.extensions.getExtension("shugo.shugo");
  assert(extension);
  return join(extension.extensionPath, path);
}

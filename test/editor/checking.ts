import assert from "node:assert/strict";
import { commands, languages, type TextDocument, window } from "vscode";
import { SAMPLES } from "../analysis/checks.fixture";
import { configure, eventually, openFile, replace } from "./editor";

const { silentSwitch: first, ambiguous: second } = SAMPLES;

export const CHECKING_CASES: Readonly<Record<string, () => Promise<void>>> = {
  "goes from finding to finding, and keeps a dismissal through an edit": async () => {
    const document = await openFile("findings.txt", `${first.text}\n\n${second.text}`);
    await setChecks(true);
    await expectFindings(document, [first.predicate, second.predicate]);

    await go("nextFinding", first.predicate);
    await go("nextFinding", second.predicate);
    await go("nextFinding", first.predicate);
    await go("previousFinding", second.predicate);

    await commands.executeCommand("shugo.dismissFinding");
    await expectFindings(document, [first.predicate]);
    await setChecks(false);
    await expectFindings(document, []);
    await replace(document, first.text, `\n\n${first.text}`);
    await setChecks(true);
    await expectFindings(document, [first.predicate]);
  },
};

async function setChecks(isOn: boolean): Promise<void> {
  for (const check of ["ambiguous", "silentSwitch"]) await configure(`checks.${check}`, isOn);
}

async function go(command: string, predicate: string): Promise<void> {
  await commands.executeCommand(`shugo.${command}`);
  const editor = window.activeTextEditor;
  assert(editor);
  const { document, selection } = editor;
  assert(document.getText().startsWith(predicate, document.offsetAt(selection.active)));
}

function expectFindings(document: TextDocument, predicates: readonly string[]): Promise<void> {
  return eventually(async () => {
    const found = languages.getDiagnostics(document.uri).map(({ range }) => range);
    assert.deepEqual(
      found.map((range) => document.getText(range)),
      predicates,
    );
  });
}

import assert from "node:assert/strict";
import { commands, languages, type TextDocument, window } from "vscode";
import { SAMPLES } from "../analysis/checks.fixture";
import { configure, eventually, openFile, replace } from "./editor";

const { ambiguous, silentSwitch } = SAMPLES;

export const CHECKING_CASES: Readonly<Record<string, () => Promise<void>>> = {
  "goes from finding to finding, and keeps a dismissal through an edit": async () => {
    const document = await openFile("findings.txt", `${ambiguous.text}\n\n${silentSwitch.text}`);
    await configure("checks.ambiguous", true);
    await configure("checks.silentSwitch", true);
    await expectFindings(document, [ambiguous.predicate, silentSwitch.predicate]);

    await go("nextFinding", ambiguous.predicate);
    await go("nextFinding", silentSwitch.predicate);
    await go("nextFinding", ambiguous.predicate);
    await go("previousFinding", silentSwitch.predicate);

    await commands.executeCommand("shugo.dismissFinding");
    await expectFindings(document, [ambiguous.predicate]);
    await replace(document, ambiguous.text, `\n\n${ambiguous.text}`);
    await expectFindings(document, [ambiguous.predicate]);
  },
};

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

// What a user does and sees, through VS Code's API.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import * as vscode from "vscode";

const PATIENCE_MS = 45_000;
const POLL_MS = 200;

/** Retries a check until it passes: hints arrive in their own time. */
export async function eventually<T>(check: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(POLL_MS);
    }
  }
}

export async function openFile(name: string, text: string): Promise<vscode.TextDocument> {
  const folder = vscode.workspace.workspaceFolders?.[0];
  assert(folder);
  const uri = vscode.Uri.joinPath(folder.uri, name);
  await vscode.workspace.fs.writeFile(uri, Buffer.from(text));
  return (await vscode.window.showTextDocument(uri)).document;
}

export async function openUntitled(content: string): Promise<vscode.TextDocument> {
  const document = await vscode.workspace.openTextDocument({ content });
  await vscode.window.showTextDocument(document);
  return document;
}

export function rangeOf(document: vscode.TextDocument, word: string): vscode.Range {
  const start = document.getText().indexOf(word);
  assert(start >= 0, `The document has no ${word}.`);
  return new vscode.Range(document.positionAt(start), document.positionAt(start + word.length));
}

export function select(document: vscode.TextDocument, word: string): void {
  const editor = vscode.window.activeTextEditor;
  assert(editor);
  const { start, end } = rangeOf(document, word);
  editor.selection = new vscode.Selection(start, end);
}

export async function replace(
  document: vscode.TextDocument,
  word: string,
  replacement: string,
): Promise<void> {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, rangeOf(document, word), replacement);
  assert(await vscode.workspace.applyEdit(edit));
}

/** What each setting was before the case changed it. */
const originals = new Map<string, unknown>();

/** Lasts until the end of the case. */
export async function configure(setting: string, value: unknown): Promise<void> {
  const settings = vscode.workspace.getConfiguration("shugo");
  if (!originals.has(setting)) originals.set(setting, settings.inspect(setting)?.globalValue);
  await settings.update(setting, value, true);
}

export async function resetEditor(): Promise<void> {
  await vscode.commands.executeCommand("shugo.review.stop");
  await vscode.commands.executeCommand("workbench.action.revertAndCloseActiveEditor");
  for (const [setting, value] of originals) await configure(setting, value);
  originals.clear();
}

export async function hintsOf(document: vscode.TextDocument): Promise<vscode.InlayHint[]> {
  const all = document.validateRange(new vscode.Range(0, 0, document.lineCount, 0));
  return vscode.commands.executeCommand("vscode.executeInlayHintProvider", document.uri, all);
}

export function partsOf({ label }: vscode.InlayHint): readonly vscode.InlayHintLabelPart[] {
  return typeof label === "string" ? [{ value: label }] : label;
}

/** The document as it is drawn, with each hint in its place. */
export async function textWithHints(document: vscode.TextDocument): Promise<string> {
  return (await hintsOf(document)).reduceRight((text, hint) => {
    const offset = document.offsetAt(hint.position);
    const label = partsOf(hint).map((part) => part.value);
    return text.slice(0, offset) + label.join("") + text.slice(offset);
  }, document.getText());
}

export async function hoverOn(
  document: vscode.TextDocument,
  word: string,
): Promise<vscode.MarkdownString | undefined> {
  const hovers = await vscode.commands.executeCommand<vscode.Hover[]>(
    "vscode.executeHoverProvider",
    document.uri,
    rangeOf(document, word).start,
  );
  return hovers[0]?.contents.find((content) => content instanceof vscode.MarkdownString);
}

export async function definitionsAt({ uri, range }: vscode.Location): Promise<vscode.Location[]> {
  const definitions = await vscode.commands.executeCommand<
    (vscode.Location | vscode.LocationLink)[]
  >("vscode.executeDefinitionProvider", uri, range.start);
  return definitions.map((found) =>
    "targetUri" in found ? new vscode.Location(found.targetUri, found.targetRange) : found,
  );
}

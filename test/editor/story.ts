import assert from "node:assert/strict";
import type { TextDocument } from "vscode";
import { eventually, openFile, textWithHints } from "./editor";

export const STORY = "姉は駅で切符を買った。改札を通って、ベンチに座った。";

export async function openStory(name: string): Promise<TextDocument> {
  const document = await openFile(name, STORY);
  await expectSubject(document, "姉");
  return document;
}

/** Waits until the story's last predicate has this subject. */
export function expectSubject(document: TextDocument, subject: string): Promise<void> {
  return eventually(async () => {
    assert.match(await textWithHints(document), new RegExp(`\\(${subject}が\\)座った`));
  });
}

export function expectNoHints(document: TextDocument): Promise<void> {
  return eventually(async () => {
    assert.equal(await textWithHints(document), document.getText());
  });
}

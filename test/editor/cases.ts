import assert from "node:assert/strict";
import { commands, workspace } from "vscode";
import {
  configure,
  definitionsAt,
  hintsOf,
  hoverOn,
  openFile,
  openUntitled,
  partsOf,
  replace,
} from "./editor";
import { expectNoHints, expectSubject, openStory, STORY } from "./story";

export const CASES: Readonly<Record<string, () => Promise<void>>> = {
  "shows hints in plain text": async () => {
    await expectSubject(await openFile("story.txt", STORY), "姉");
  },

  "shows hints in Markdown": async () => {
    const markdown = STORY.replace("切符", "**[切符](ticket.md)**");
    await expectSubject(await openFile("story.md", markdown), "姉");
  },

  "shows hints in an untitled document": async () => {
    await expectSubject(await openUntitled(STORY), "姉");
  },

  "shows hints in a novel, however many a line has": async () => {
    const document = await openFile("story.novel", STORY);
    assert.equal(document.languageId, "novel");
    await expectSubject(document, "姉");
    assert.equal(workspace.getConfiguration("editor", document).get("inlayHints.maximumLength"), 0);
  },

  "goes to the antecedent on Ctrl+click": async () => {
    const document = await openStory("click.txt");
    const parts = (await hintsOf(document)).flatMap(partsOf);
    const location = parts.findLast((part) => part.location)?.location;
    assert(location, "No hint is a link.");
    // The click asks for the definition at the link's location.
    const [target] = await definitionsAt(location);
    assert.equal(target?.uri.toString(), document.uri.toString());
    assert.match(document.getText(target.range), /^姉/);
  },

  "explains a subject in a hover": async () => {
    const hover = await hoverOn(await openStory("hover.txt"), "座った");
    assert(hover, "There is no hover.");
    for (const part of [/姉/, /\d%/, /SURFSEQ/]) assert.match(hover.value, part);
    assert(hover.supportHtml);
    assert(!hover.isTrusted);
  },

  "follows an edit": async () => {
    const document = await openStory("edit.txt");
    await replace(document, "姉", "\n\n兄");
    await expectSubject(document, "兄");
  },

  "follows the confidence threshold": async () => {
    const document = await openStory("threshold.txt");
    await configure("minConfidence", 1);
    await expectNoHints(document);
    await configure("minConfidence", undefined);
    await expectSubject(document, "姉");
  },

  "toggles hints off and on": async () => {
    const document = await openStory("toggle.txt");
    await commands.executeCommand("shugo.toggleHints");
    await expectNoHints(document);
    await commands.executeCommand("shugo.toggleHints");
    await expectSubject(document, "姉");
  },

  "has hints again after a restart": async () => {
    const document = await openStory("restart.txt");
    await commands.executeCommand("shugo.restart");
    await replace(document, "姉", "兄");
    await expectSubject(document, "兄");
  },

  "follows the list of languages": async () => {
    const text = await openStory("languages.txt");
    const log = await openFile("languages.log", STORY);
    await configure("languages", ["log"]);
    await expectSubject(log, "姉");
    await expectNoHints(text);
  },
};

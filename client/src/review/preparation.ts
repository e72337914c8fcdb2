import { ConfigurationTarget, l10n, type TextDocument, window, workspace } from "vscode";
import type { ReviewMode } from "../../../server/src/lsp/protocol/labelling";
import { ANNOTATOR_NAME } from "../annotation-files";
import { annotatorName, SECTION } from "../settings";

/** The active document, once it is fit to be labelled. Nothing if the user backs out. */
export async function documentToReview(mode: ReviewMode): Promise<TextDocument | undefined> {
  const document = window.activeTextEditor?.document;
  if (!document) throw new Error(l10n.t("Open the document that you want to label."));
  if (document.uri.scheme !== "file") {
    throw new Error(
      l10n.t("Decisions are kept in a file beside the document. Save the document to disk first."),
    );
  }
  const isReady = (mode === "adjudication" || (await hasName())) && (await isSaved(document));
  return isReady ? document : undefined;
}

async function hasName(): Promise<boolean> {
  if (annotatorName() !== "") return true;
  const name = await window.showInputBox({
    title: l10n.t("Your name as an annotator"),
    prompt: l10n.t("It becomes part of the names of your annotation files."),
    validateInput: (value) =>
      ANNOTATOR_NAME.test(value) ? undefined : l10n.t("Use 1 to 40 letters, digits, - and _."),
  });
  if (name === undefined) return false;
  await workspace.getConfiguration(SECTION).update("annotator", name, ConfigurationTarget.Global);
  return true;
}

/** Decisions on unsaved text would be orphans to everyone else. */
async function isSaved(document: TextDocument): Promise<boolean> {
  if (!document.isDirty) return true;
  const message = l10n.t("The document must be saved before it is labelled.");
  const answer = await window.showWarningMessage(message, { modal: true }, l10n.t("Save"));
  return answer !== undefined && document.save();
}

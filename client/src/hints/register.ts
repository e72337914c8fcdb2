import { Disposable, l10n, type TextEditor } from "vscode";
import { DECIDE_REQUEST } from "../../../server/src/lsp/protocol/labelling";
import {
  type Correction,
  type Corrections,
  CORRECTIONS_REQUEST,
  type CorrectionsParams,
} from "../../../server/src/lsp/protocol/writing";
import { activeEditor, command } from "../commands";
import type { LanguageServer } from "../language-server";
import { remark } from "../messages";
import { fromPosition } from "../ranges";
import { toggleHints } from "../settings";
import { askForSubject } from "./correction-list";
import { chooseHintMode } from "./modes";

type Chooser = (editor: TextEditor, offered: Corrections) => Promise<Correction | undefined>;

export function registerHints(server: LanguageServer, onCorrected: () => void): Disposable {
  const correct = async (choose: Chooser): Promise<void> => {
    const editor = activeEditor();
    const offered = await server.request<Corrections | null>(CORRECTIONS_REQUEST, {
      uri: editor.document.uri.toString(),
      position: fromPosition(editor.selection.active),
    } satisfies CorrectionsParams);
    if (!offered) {
      remark(l10n.t("There is no predicate here."));
      return;
    }
    const correction = await choose(editor, offered);
    if (!correction) return;
    await server.request(DECIDE_REQUEST, correction.params);
    remark(`${offered.predicate.text} → ${correction.label}`);
    onCorrected();
  };
  return Disposable.from(
    command("toggleHints", toggleHints),
    command("chooseHintMode", chooseHintMode),
    command("correctHint", () => correct(nextReading)),
    command("chooseSubject", () => correct(askForSubject)),
  );
}

/** Goes round the model's readings. Where there is no other, the user must choose. */
const nextReading: Chooser = async (editor, offered) => {
  const readings = offered.corrections.filter(({ kind }) => kind === "reading");
  const next = readings[(readings.findIndex(({ current }) => current) + 1) % readings.length];
  return next && !next.current ? next : askForSubject(editor, offered);
};

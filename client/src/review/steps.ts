import { l10n, window } from "vscode";
import type { Span } from "../../../server/src/lsp/protocol/labelling";
import type { Step } from "./actions";
import type { ReviewSession } from "./session";

/** Takes one step of a review. Throws, with a message for the user, if it cannot be taken. */
export async function takeStep(
  session: ReviewSession,
  { name, choice = 1, hold, text }: Step,
  selection: Span,
): Promise<void> {
  switch (name) {
    case "accept":
      return session.accept(hold);
    case "pick":
      return session.pick(choice, hold);
    case "useSelection": {
      if (selection.start === selection.end)
        throw new Error(l10n.t("Select the subject in the text first."));
      const answers = [{ kind: "text" as const, ...selection }];
      return session.choose({ verdict: "omitted", answers }, hold);
    }
    case "author":
    case "reader":
    case "someone":
    case "something":
      return session.choose({ verdict: "omitted", answers: [{ kind: name }] }, hold);
    case "joint":
      if (await session.join(hold)) return;
      throw new Error(l10n.t("First hold two or more subjects, with Shift and their keys."));
    case "stated":
    case "unsure":
      return session.choose({ verdict: name, answers: [] });
    case "noSubject":
      return session.choose({ verdict: "subjectless", answers: [] });
    case "note": {
      const value = session.state.current?.decision?.note;
      const note = text ?? (await window.showInputBox({ title: l10n.t("Note"), value }));
      return note === undefined ? undefined : session.annotate(note.trim());
    }
    case "addPredicate":
      if (session.visit(selection)) return;
      throw new Error(l10n.t("Select the predicate in the text first."));
    case "undo":
      return session.undo();
    case "clear":
      return session.clear();
    case "previous":
    case "next":
      session.move(name === "next" ? 1 : -1);
      return;
    case "cancel":
      session.release();
  }
}

import { Disposable } from "vscode";
import { activeEditor, command } from "../commands";
import type { LanguageServer } from "../language-server";
import { chooseChecks } from "./choice";
import { dismissFinding, goToFinding } from "./findings";
import { exportReport } from "./report";

export function registerChecks(server: LanguageServer): Disposable {
  return Disposable.from(
    command("chooseChecks", chooseChecks),
    command("nextFinding", () => goToFinding(activeEditor(), "next")),
    command("previousFinding", () => goToFinding(activeEditor(), "previous")),
    command("dismissFinding", () => dismissFinding(server, activeEditor())),
    command("exportReport", (file) => exportReport(server, file ?? activeEditor().document.uri)),
  );
}

import { commands, type Disposable, type TextDocument, window } from "vscode";

/** Keeps the document under review read-only, so that no stray key or composition can reach it. */
export class ManuscriptLock implements Disposable {
  /** VS Code can only unlock the active editor, so the others wait until they are. */
  private readonly toUnlock = new Set<string>();
  private readonly listener = window.onDidChangeActiveTextEditor(() => this.unlockActive());

  async lock(document: TextDocument): Promise<void> {
    this.toUnlock.delete(document.uri.toString());
    await window.showTextDocument(document, { preview: false });
    await commands.executeCommand("workbench.action.files.setActiveEditorReadonlyInSession");
  }

  async unlock(document: TextDocument): Promise<void> {
    this.toUnlock.add(document.uri.toString());
    await this.unlockActive();
  }

  dispose(): void {
    this.listener.dispose();
  }

  private async unlockActive(): Promise<void> {
    if (!this.toUnlock.delete(window.activeTextEditor?.document.uri.toString() ?? "")) return;
    await commands.executeCommand("workbench.action.files.resetActiveEditorReadonlyInSession");
  }
}

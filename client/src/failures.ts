import { window } from "vscode";

export function showFailure(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  // A notification reads [text](command:…) as a link, and a message may quote a file.
  void window.showErrorMessage(`Shugo: ${message.replaceAll("](", "] (")}`);
}

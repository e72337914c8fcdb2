import { homedir } from "node:os";
import { posix } from "node:path";
import { commands, env, l10n, Uri, window, workspace } from "vscode";
import type { Offer } from "./messages";

export async function exists(uri: Uri): Promise<boolean> {
  return workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
}

export function nameOf({ path }: Uri): string {
  return posix.basename(path);
}

export function stemOf({ path }: Uri): string {
  return posix.parse(path).name;
}

/** Suggests a name beside the original, and refuses the original itself. */
export async function askWhereToSave(original: Uri, name: string): Promise<Uri | undefined> {
  const folder =
    original.scheme === "untitled"
      ? (workspace.workspaceFolders?.[0]?.uri ?? Uri.file(homedir()))
      : Uri.joinPath(original, "..");
  const defaultUri = Uri.joinPath(folder, name);
  const file = await window.showSaveDialog({ title: l10n.t("Where to save it"), defaultUri });
  // Most disks do not tell capitals from small letters.
  if (file?.toString().toLowerCase() === original.toString().toLowerCase()) {
    throw new Error(l10n.t("That is the original. Choose another name."));
  }
  return file;
}

/** An offer to show a file or a folder, if the Explorer or the system's file manager can. */
export function offerToReveal(uri: Uri): Offer[] {
  const isInWorkspace = workspace.getWorkspaceFolder(uri) !== undefined;
  if (!isInWorkspace && env.remoteName) return [];
  const command = isInWorkspace ? "revealInExplorer" : "revealFileInOS";
  return [{ title: l10n.t("Reveal"), run: () => commands.executeCommand(command, uri) }];
}

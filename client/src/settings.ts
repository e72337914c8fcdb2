import { ConfigurationTarget, workspace } from "vscode";

export const SECTION = "shugo";

export function areHintsEnabled(): boolean {
  return workspace.getConfiguration(SECTION).get("enabled") !== false;
}

export function analyzedLanguages(): readonly string[] {
  // VS Code only underlines a setting of the wrong type; it still hands it over.
  const languages = workspace.getConfiguration(SECTION).get("languages");
  return Array.isArray(languages) ? languages.filter((id) => typeof id === "string") : [];
}

/** Writes to the workspace's settings where they decide, since they would mask the user's. */
export async function toggleHints(): Promise<void> {
  const settings = workspace.getConfiguration(SECTION);
  const isSetByWorkspace = settings.inspect("enabled")?.workspaceValue !== undefined;
  const target = isSetByWorkspace ? ConfigurationTarget.Workspace : ConfigurationTarget.Global;
  await settings.update("enabled", !areHintsEnabled(), target);
}

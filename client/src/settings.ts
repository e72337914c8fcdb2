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

export function annotatorName(): string {
  const name = workspace.getConfiguration(SECTION).get("annotator");
  return typeof name === "string" ? name.normalize() : "";
}

export function toggleHints(): Promise<void> {
  return change("enabled", !areHintsEnabled());
}

export function toggleBlind(): Promise<void> {
  return change("review.blind", workspace.getConfiguration(SECTION).get("review.blind") !== true);
}

/** Writes to the workspace's settings where they decide, since they would mask the user's. */
async function change(key: string, value: boolean): Promise<void> {
  const settings = workspace.getConfiguration(SECTION);
  const isSetByWorkspace = settings.inspect(key)?.workspaceValue !== undefined;
  const target = isSetByWorkspace ? ConfigurationTarget.Workspace : ConfigurationTarget.Global;
  await settings.update(key, value, target);
}

import { ConfigurationTarget, workspace } from "vscode";
import type { Check } from "../../server/src/lsp/protocol/checking";
import {
  DEFAULT_HINT_MODE,
  HINT_MODES,
  type HintMode,
} from "../../server/src/lsp/protocol/writing";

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

export function hintMode(): HintMode {
  const chosen = workspace.getConfiguration(SECTION).get("hints.mode");
  return HINT_MODES.find((mode) => mode === chosen) ?? DEFAULT_HINT_MODE;
}

export function isCheckOn(check: Check): boolean {
  return workspace.getConfiguration(SECTION).get(`checks.${check}`) === true;
}

export function toggleHints(): Promise<void> {
  return changeSetting("enabled", !areHintsEnabled());
}

export function toggleBlind(): Promise<void> {
  return changeSetting(
    "review.blind",
    workspace.getConfiguration(SECTION).get("review.blind") !== true,
  );
}

/** Writes to the workspace's settings where they decide, since they would mask the user's. */
export async function changeSetting(key: string, value: boolean | string): Promise<void> {
  const settings = workspace.getConfiguration(SECTION);
  const isSetByWorkspace = settings.inspect(key)?.workspaceValue !== undefined;
  const target = isSetByWorkspace ? ConfigurationTarget.Workspace : ConfigurationTarget.Global;
  await settings.update(key, value, target);
}

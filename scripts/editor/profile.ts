import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The folders of a VS Code that has never been used. */
export interface Profile {
  readonly root: string;
  readonly userData: string;
  readonly extensions: string;
  readonly workspace: string;
}

type Settings = Readonly<Record<string, unknown>>;

const QUIET_START: Settings = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "git.enabled": false,
};

/** Lends a profile with the given user settings, and deletes it afterwards. */
export async function withProfile(
  settings: Settings,
  use: (profile: Profile) => Promise<void>,
): Promise<void> {
  const root = await mkdtemp(join(tmpdir(), "shugo-"));
  const userData = join(root, "data");
  const workspace = join(root, "workspace");
  try {
    await mkdir(workspace);
    await mkdir(join(userData, "User"), { recursive: true });
    await writeFile(
      join(userData, "User/settings.json"),
      JSON.stringify({ ...QUIET_START, ...settings }),
    );
    await use({ root, userData, workspace, extensions: join(root, "extensions") });
  } finally {
    await rm(root, { recursive: true, force: true, maxRetries: 5 });
  }
}

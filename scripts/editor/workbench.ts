import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";
import { startCodeServer } from "./code-server";
import type { Profile } from "./profile";

/** VS Code's start-up options that name a path, such as `openFile`. */
export type Payload = Readonly<Record<string, string>>;

/** A browser's page, still blank, and the way to load VS Code into it. */
export interface Workbench {
  readonly page: Page;
  readonly load: (payload: Payload) => Promise<void>;
}

export const VIEWPORT = { width: 1100, height: 760 } as const;

const PATIENCE_MS = 90_000;

/** Lends code-server and a headless browser, and stops both afterwards. */
export async function withWorkbench(
  profile: Profile,
  use: (workbench: Workbench) => Promise<void>,
): Promise<void> {
  const server = await startCodeServer(profile);
  let browser: Browser | undefined;
  try {
    browser = await launchChromium();
    const page = await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor: 1.5 });
    page.setDefaultTimeout(PATIENCE_MS);
    await use({
      page,
      load: async (payload) => {
        await page.goto(workbenchUrl(server.host, profile.workspace, payload));
      },
    });
  } finally {
    await browser?.close();
    await server.stop();
  }
}

function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath:
      process.env.CHROMIUM_PATH ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    // Neither the browser nor the page has any business beyond this machine.
    args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}

function workbenchUrl(host: string, folder: string, payload: Payload): string {
  const uris = Object.entries(payload).map(([option, path]) => [
    option,
    `vscode-remote://${host}${encodeURI(resolve(path))}`,
  ]);
  const query = new URLSearchParams({ folder, payload: JSON.stringify(uris) });
  return `http://${host}/?${query.toString()}`;
}

// Runs the editor suite in code-server if that is installed, and otherwise downloads VS Code.
import { cp } from "node:fs/promises";
import { join, resolve } from "node:path";
import { downloadAndUnzipVSCode, runTests } from "@vscode/test-electron";
import { build } from "esbuild";
import { hasCodeServer } from "../../scripts/editor/code-server";
import { type Profile, withProfile } from "../../scripts/editor/profile";
import { withWorkbench } from "../../scripts/editor/workbench";

const EXTENSION = resolve(".");
const SUITE = resolve(".cache/editor-suite.js");
const TIME_LIMIT_MS = 300_000;

async function main(): Promise<void> {
  await build({
    entryPoints: ["test/editor/suite.ts"],
    outfile: SUITE,
    bundle: true,
    platform: "node",
    external: ["vscode"],
  });
  await withProfile({}, async (profile) => {
    await cp("test/editor/novel-language", join(profile.extensions, "novel"), { recursive: true });
    await (hasCodeServer() ? runInCodeServer(profile) : runInElectron(profile));
  });
}

/** Offline, the other tests still pass. CI must have one editor or the other. */
async function downloadVsCode(): Promise<string | undefined> {
  try {
    return await downloadAndUnzipVSCode({ cachePath: resolve(".cache/vscode") });
  } catch (error) {
    if (process.env.CI) throw error;
    console.warn("editor: SKIPPED, as VS Code cannot be downloaded. .ci/run installs code-server.");
    return undefined;
  }
}

async function runInElectron(profile: Profile): Promise<void> {
  const vscodeExecutablePath = await downloadVsCode();
  if (vscodeExecutablePath === undefined) return;
  await runTests({
    vscodeExecutablePath,
    extensionDevelopmentPath: EXTENSION,
    extensionTestsPath: SUITE,
    launchArgs: [
      profile.workspace,
      `--user-data-dir=${profile.userData}`,
      `--extensions-dir=${profile.extensions}`,
    ],
  });
}

async function runInCodeServer(profile: Profile): Promise<void> {
  await withWorkbench(profile, async ({ page, load }) => {
    // VS Code reports to functions of these names, if the page has them.
    await page.exposeFunction("codeAutomationLog", (_level: string, values: unknown[]) => {
      if (String(values[0]).startsWith("editor:")) console.log(...values);
    });
    await page.addInitScript("window.codeAutomationExit = (code) => (window.exit = { code })");
    await load({ extensionDevelopmentPath: EXTENSION, extensionTestsPath: SUITE });
    await page.waitForFunction(() => "exit" in globalThis, null, { timeout: TIME_LIMIT_MS });
    if ((await page.evaluate("exit.code")) !== 0) throw new Error("The editor suite failed.");
  });
}

void main();

// Installs the .vsix in code-server and photographs a file with its hints, and its shugo.json:
//   tsx scripts/screenshot.ts FILE OUT.png [--hover WORD | --entities | --finding]
import { existsSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { Command } from "commander";
import { CONFIG_NAME } from "../server/src/project/config-file";
import { THIS_TARGET } from "./building/assets";
import { buildVsix } from "./building/vsix";
import { installExtension } from "./editor/code-server";
import { withProfile } from "./editor/profile";
import { UNCLUTTERED, User } from "./editor/user";
import { VIEWPORT, withWorkbench } from "./editor/workbench";

interface Options {
  readonly hover?: string;
  readonly entities?: boolean;
  readonly finding?: boolean;
  readonly mode: string;
}

/** A novel takes minutes on a slow machine. */
const ANALYSIS_MS = 600_000;

async function takeScreenshot(file: string, out: string, options: Options): Promise<void> {
  const vsix = await buildVsix(THIS_TARGET);
  const settings = { "editor.lightbulb.enabled": "off", "shugo.hints.mode": options.mode };
  await withProfile({ ...UNCLUTTERED, ...settings }, async (profile) => {
    for (const path of [file, join(dirname(file), CONFIG_NAME)].filter(existsSync)) {
      await copyFile(path, join(profile.workspace, basename(path)));
    }
    installExtension(profile, vsix);
    await withWorkbench(profile, async ({ page, load }) => {
      await load({ openFile: join(profile.workspace, basename(file)) });
      const user = new User(page);
      try {
        await pose(user, options);
      } finally {
        // After a failure, the picture shows what went wrong.
        await user.photograph(out);
      }
    });
  });
}

async function pose(user: User, { hover, entities, finding }: Options): Promise<void> {
  await Promise.all([user.status.locator(".codicon-loading").waitFor(), user.hear("tour")]);
  await user.run("Notifications: Clear All Notifications");
  await user.status.locator(".codicon-eye").waitFor({ timeout: ANALYSIS_MS });
  await user.press("ControlOrMeta+B"); // Hides the side bar.
  if (hover !== undefined) await showHover(user, hover);
  if (entities) await showEntities(user);
  if (finding) await showFinding(user);
}

async function showHover(user: User, word: string): Promise<void> {
  await user.find(word);
  await user.press("ArrowLeft", "ArrowRight");
  // The word is now in the middle. Scrolling makes room for the hover below it.
  for (let line = 0; line < 4; line++) await user.press("Control+ArrowDown");
  await user.pause();
  await user.press("ControlOrMeta+K", "ControlOrMeta+I");
  // A hover does not grow with its content, so drag its corner as far as it goes.
  const { mouse } = user.page;
  await user.page.locator(".monaco-hover li").first().waitFor();
  await user.page.locator(".monaco-resizable-hover .orthogonal-drag-handle.end").last().hover();
  await mouse.down();
  await mouse.move(VIEWPORT.width, VIEWPORT.height, { steps: 10 });
  await mouse.up();
}

async function showEntities(user: User): Promise<void> {
  await user.run("Shugo: Show Who Does What");
  await user.view.locator("#entities:focus").waitFor({ timeout: ANALYSIS_MS });
  await user.press("Enter", "PageDown");
}

async function showFinding(user: User): Promise<void> {
  await user.run("Shugo: Choose Checks");
  await user.accept("Which checks");
  await user.page.locator('[id="status.problems"] .codicon-info').waitFor();
  await user.run("Shugo: Go to Next Finding");
  await user.page.locator(".monaco-hover .marker").waitFor();
}

void new Command("screenshot")
  .argument("<file>", "the document to open")
  .argument("<out>", "the PNG file to write")
  .option("--mode <mode>", "which hints to show", "all")
  .option("--hover <word>", "scroll to where this predicate first occurs, and open its hover")
  .option("--entities", "show who does what")
  .option("--finding", "turn the checks on, and go to the first finding")
  .action(takeScreenshot)
  .parseAsync();

// Installs the .vsix in code-server and photographs a file with its hints:
//   tsx scripts/screenshot.ts FILE OUT.png [--hover WORD]
import { copyFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { Command } from "commander";
import type { Page } from "playwright-core";
import { THIS_TARGET } from "./building/assets";
import { buildVsix } from "./building/vsix";
import { installExtension } from "./editor/code-server";
import { withProfile } from "./editor/profile";
import { VIEWPORT, withWorkbench } from "./editor/workbench";

interface Options {
  readonly hover?: string;
}

const UNCLUTTERED = {
  "breadcrumbs.enabled": false,
  "editor.fontFamily": "Noto Sans CJK JP",
  "editor.fontSize": 16,
  "editor.hover.above": false,
  "editor.lineHeight": 1.8,
  "editor.minimap.enabled": false,
  "editor.occurrencesHighlight": "off",
  "editor.renderLineHighlight": "none",
  "editor.wordWrap": "on",
  "window.commandCenter": false,
};

/** VS Code draws a hint as a span with a generated class. */
const HINT = '.view-line [class*="dyn-rule-"]';
const READY = '.statusbar-item[id$="shugo.status"] .codicon-eye';

/** VS Code gives no sign that it has finished drawing. */
const DRAWING_MS = 2000;

async function takeScreenshot(file: string, out: string, { hover }: Options): Promise<void> {
  const vsix = await buildVsix(THIS_TARGET);
  await withProfile(UNCLUTTERED, async (profile) => {
    const copy = join(profile.workspace, basename(file));
    await copyFile(file, copy);
    installExtension(profile, vsix);
    await withWorkbench(profile, async ({ page, load }) => {
      await load({ openFile: copy });
      try {
        await page.locator(HINT).first().waitFor();
        await page.keyboard.press("ControlOrMeta+B"); // Hides the side bar.
        if (hover !== undefined) await moveCursorInto(page, hover);
        await page.locator(READY).waitFor();
        await page.waitForTimeout(DRAWING_MS);
        if (hover !== undefined) await showEvidence(page);
      } finally {
        // After a failure, the picture shows what went wrong.
        await page.screenshot({ path: out });
      }
    });
  });
}

async function moveCursorInto(page: Page, word: string): Promise<void> {
  await page.keyboard.press("ControlOrMeta+F");
  await page.getByRole("textbox", { name: "Find", exact: true }).fill(word);
  await page.locator(".currentFindMatch").first().waitFor();
  for (const key of ["Escape", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  // The word is now in the middle. Scrolling makes room for the hover below it.
  for (let line = 0; line < 4; line++) await page.keyboard.press("Control+ArrowDown");
}

async function showEvidence(page: Page): Promise<void> {
  for (const key of ["ControlOrMeta+K", "ControlOrMeta+I"]) await page.keyboard.press(key);
  await page.locator(".monaco-hover summary", { hasText: "SURFSEQ" }).first().click();
  // A hover does not grow with its content, so drag its corner as far as it goes.
  await page.locator(".monaco-resizable-hover .orthogonal-drag-handle.end").last().hover();
  await page.mouse.down();
  await page.mouse.move(VIEWPORT.width, VIEWPORT.height, { steps: 10 });
  await page.mouse.up();
  await page.waitForTimeout(DRAWING_MS);
}

void new Command("screenshot")
  .argument("<file>", "the document to open")
  .argument("<out>", "the PNG file to write")
  .option("--hover <word>", "scroll to where this predicate first occurs, and open its evidence")
  .action(takeScreenshot)
  .parseAsync();

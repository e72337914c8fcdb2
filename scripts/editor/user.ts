import type { FrameLocator, Locator, Page } from "playwright-core";

/** Settings for pictures, and for finding things on the screen. */
export const UNCLUTTERED = {
  "breadcrumbs.enabled": false,
  "editor.fontFamily": "Noto Sans CJK JP",
  "editor.fontSize": 17,
  "editor.hover.above": false,
  "editor.lineHeight": 1.9,
  "editor.minimap.enabled": false,
  "editor.renderLineHighlight": "none",
  "editor.wordWrap": "on",
  "window.commandCenter": false,
  "workbench.layoutControl.enabled": false,
};

/** VS Code gives no sign that it has finished drawing. */
const DRAWING_MS = 2000;
/** A menu that has just opened takes no click. */
const MENU_MS = 500;
const PALETTE_MS = 4000;
const PALETTE_TRIES = 10;

/** Someone at VS Code in a browser, with only its keys, lists and menus. */
export class User {
  /** VS Code draws a hint as a span with a generated class. */
  readonly hints: Locator;
  readonly status: Locator;

  constructor(readonly page: Page) {
    this.hints = page.locator('.view-line [class*="dyn-rule-"]');
    this.status = page.locator('.statusbar-item[id$="shugo.status"]');
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Runs a command from the palette, which lists only what was on offer when it opened. */
  async run(title: string, tries = PALETTE_TRIES): Promise<void> {
    await this.press("F1");
    await this.input.fill(`>${title}`);
    try {
      await this.item(title).waitFor({ timeout: PALETTE_MS });
    } catch (error) {
      if (tries <= 1) throw error;
      await this.press("Escape");
      return this.run(title, tries - 1);
    }
    await this.choose(title);
  }

  /** Runs one of Shugo's commands from the menu of a file or a folder in the Explorer. */
  async runOn(name: string, title: string): Promise<void> {
    await this.run("View: Show Explorer");
    await this.pause(); // Its rows slide into place.
    const menu = this.page.locator(".monaco-menu .action-label");
    await this.page.getByRole("treeitem", { name, exact: true }).click({ button: "right" });
    await menu.getByText("Shugo").hover();
    await menu.getByText(title).click({ delay: MENU_MS });
  }

  async open(name: string): Promise<void> {
    await this.press("ControlOrMeta+P");
    await this.input.fill(name);
    await this.choose(name);
    await this.page.locator(".tab.active", { hasText: name }).waitFor();
  }

  /** Clicks an item of the open list. */
  async choose(label: string): Promise<void> {
    await this.item(label).click();
  }

  /** Waits for each question, and takes its default. */
  async accept(...titles: string[]): Promise<void> {
    for (const title of titles) {
      await this.page.locator(".quick-input-title:visible", { hasText: title }).waitFor();
      await this.item("").waitFor();
      await this.press("Enter");
    }
  }

  /** Takes the file dialog's path. It is deaf until it has listed its folder. */
  async acceptPath(): Promise<void> {
    await this.page.locator(".quick-input-list").getByText("..", { exact: true }).waitFor();
    await this.page.locator(".quick-input-progress.active").waitFor({ state: "detached" });
    await this.press("Enter");
  }

  /** Selects the next place where the words occur. */
  async find(words: string): Promise<void> {
    await this.press("ControlOrMeta+F");
    await this.page.locator(".find-widget.visible .find-part textarea").fill(words);
    await this.page.locator(".currentFindMatch").first().waitFor();
    // Escape alone would close a notification instead.
    await this.press("Shift+Escape");
    await this.page.locator(".find-widget.visible").waitFor({ state: "detached" });
  }

  /** Waits for a line of the editor, hints included. */
  async see(words: string | RegExp): Promise<void> {
    await this.page.locator(".view-line", { hasText: words }).first().waitFor();
  }

  /** Waits for a notification. */
  async hear(words: string | RegExp): Promise<void> {
    await this.page.locator(".notification-toast", { hasText: words }).first().waitFor();
  }

  async pause(): Promise<void> {
    await this.page.waitForTimeout(DRAWING_MS);
  }

  async photograph(path: string): Promise<void> {
    await this.pause();
    await this.page.screenshot({ path });
  }

  /** The page of one of Shugo's views, if it is the latest that has been opened. */
  get view(): FrameLocator {
    return this.page.locator("iframe.webview").last().contentFrame().frameLocator("#active-frame");
  }

  private get input(): Locator {
    return this.page.locator(".quick-input-box input");
  }

  private item(label: string): Locator {
    return this.page.locator(".quick-input-list .monaco-list-row", { hasText: label }).first();
  }
}

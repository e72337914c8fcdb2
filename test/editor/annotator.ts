import assert from "node:assert/strict";
import type { CDPSession, Page } from "playwright-core";
import { UNCLUTTERED, User } from "../../scripts/editor/user";

/** A user whose IME is on. */
export class Annotator extends User {
  constructor(
    page: Page,
    private readonly browser: CDPSession,
  ) {
    super(page);
  }

  async start(): Promise<void> {
    await this.hints.first().waitFor();
    await this.run("Shugo: Review in Document Order");
  }

  /** Waits until the panel has the focus, and is at a predicate. */
  async reach(predicate: string): Promise<void> {
    await this.view.locator(".focused mark", { hasText: predicate }).waitFor();
  }

  async read(words: string): Promise<void> {
    await this.view.getByText(words).waitFor();
  }

  /** The key is reported as "Process", and starts a composition wherever one can start. */
  async compose(code: string, kana: string, { shift = false } = {}): Promise<void> {
    const key = { key: "Process", code, windowsVirtualKeyCode: 229, modifiers: shift ? 8 : 0 };
    await this.browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...key });
    const composition = { text: kana, selectionStart: 1, selectionEnd: 1 };
    await this.browser.send("Input.imeSetComposition", composition);
    await this.browser.send("Input.insertText", { text: kana });
    await this.browser.send("Input.dispatchKeyEvent", { type: "keyUp", ...key });
  }

  /** Drags over the first character of a line, which takes the focus to the text and back. */
  async selectStartOf(line: string): Promise<void> {
    const box = await this.page.locator(".view-line", { hasText: line }).boundingBox();
    assert(box);
    // A digit's mark is about as wide as a character, and stands before it.
    const [y, width] = [box.y + box.height / 2, 2 * UNCLUTTERED["editor.fontSize"]];
    await this.page.mouse.move(box.x + 1, y);
    await this.page.mouse.down();
    await this.view.locator(".unfocused").waitFor();
    await this.page.mouse.move(box.x + width, y, { steps: 4 });
    await this.page.mouse.up();
    await this.view.locator(".focused").waitFor();
  }

  async clickInText(): Promise<void> {
    await this.page.locator(".view-line").last().click();
    await this.view.locator(".unfocused").waitFor();
  }
}

import { setTimeout } from "node:timers/promises";
import type { Range } from "vscode-languageserver/node";
import { maxBy, range } from "../../server/src/support/arrays";
import type { EditorBuffer } from "../lsp/buffer";
import { time } from "./figures";

export const SCREEN_LINES = 20;

const PAUSE_MS = 100;
const TYPED =
  "その日は朝から雨が降っていた。私は傘を持たずに家を出て、駅まで走った。濡れた上着を脱ぐと、窓際の席に座って本を開いた。";

/** The lines that show some share of the way through a document. */
export function screenAt({ document, text }: EditorBuffer, share: number): Range {
  const { line } = document.positionAt(Math.floor(text.length * share));
  const first = Math.max(0, Math.min(line, document.lineCount - SCREEN_LINES));
  return {
    start: { line: first, character: 0 },
    end: { line: first + SCREEN_LINES, character: 0 },
  };
}

/** Types at the start of a paragraph in the middle of a screen. */
export class Typist {
  /** From each key to the screen's fresh hints. */
  readonly times: number[] = [];
  private readonly start: number;
  private typed = "";

  /** A `mark` of its own, typed first, keeps it from finding another's work in a cache. */
  constructor(
    private readonly buffer: EditorBuffer,
    private readonly screen: Range,
    readonly mark: string,
  ) {
    const startOf = (line: number): number => buffer.document.offsetAt({ line, character: 0 });
    const middle = screen.start.line + SCREEN_LINES / 2;
    const longest = maxBy(range(middle - 2, middle + 2), (n) => startOf(n + 1) - startOf(n));
    this.start = startOf(longest ?? middle);
  }

  async press(key: string): Promise<void> {
    const { buffer, screen } = this;
    await buffer.hints(screen);
    await setTimeout(PAUSE_MS);
    const end = this.start + this.typed.length;
    this.typed += key;
    const edit = (): Promise<unknown> => {
      buffer.edit({ start: end, end, text: key });
      return buffer.hints(screen);
    };
    this.times.push(await time(edit));
  }

  undo(): void {
    this.buffer.edit({ start: this.start, end: this.start + this.typed.length, text: "" });
  }
}

/** They take turns at each key, so that a change in the machine's load falls on all alike. */
export async function typeInTurn(...typists: readonly Typist[]): Promise<void> {
  for (const typist of typists) await typist.press(typist.mark);
  for (const key of TYPED) {
    for (const typist of typists) await typist.press(key);
  }
  for (const typist of typists) typist.undo();
}

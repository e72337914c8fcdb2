/** Short work shows no bar. */
const FIRST_DRAW_MS = 1000;
const REDRAW_MS = 100;
const CELLS = 20;
const ERASE_LINE = "\r\x1b[K";

export interface Terminal {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** One line on a terminal, and nothing anywhere else. Without a total it only counts. */
export class ProgressBar {
  private readonly startTime = Date.now();
  private nextDraw = this.startTime + FIRST_DRAW_MS;
  private doneBytes = 0;
  private isDrawn = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly totalBytes: number | undefined,
  ) {}

  advance(bytes: number): void {
    this.doneBytes += bytes;
    if (!this.terminal.isTTY || Date.now() < this.nextDraw) return;
    this.nextDraw = Date.now() + REDRAW_MS;
    this.isDrawn = true;
    this.terminal.write(ERASE_LINE + this.describe());
  }

  /** Makes way for other output, until the next advance. */
  erase(): void {
    if (this.isDrawn) this.terminal.write(ERASE_LINE);
    this.isDrawn = false;
  }

  private describe(): string {
    if (!this.totalBytes) return `${Math.round(this.doneBytes / 1000)} kB analysed`;
    const share = Math.min(1, this.doneBytes / this.totalBytes);
    const bar = "#".repeat(Math.floor(share * CELLS)).padEnd(CELLS, "-");
    const seconds = Math.ceil(((Date.now() - this.startTime) / 1000) * (1 / share - 1));
    const left = seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
    return `[${bar}] ${Math.floor(share * 100)}%, ${left} left`;
  }
}

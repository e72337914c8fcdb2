import type { Disposable } from "vscode";

/** Does something once events have paused. */
export class Delay implements Disposable {
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly action: () => void,
    private readonly pauseMs: number,
  ) {}

  restart(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.action, this.pauseMs);
  }

  dispose(): void {
    clearTimeout(this.timer);
  }
}

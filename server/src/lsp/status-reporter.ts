import { isDeepStrictEqual } from "node:util";
import type { Status } from "./protocol/status";

/** Work that ends sooner than this, as after a keystroke, is not worth showing. */
const PROGRESS_INTERVAL_MS = 250;

/** Passes on each change of status, but progress only now and then. */
export class StatusReporter {
  private latest: Status = { state: "idle" };
  private sent: Status = this.latest;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly send: (status: Status) => void) {}

  report(status: Status): void {
    this.latest = status;
    if (status.state !== "analyzing") this.flush();
    else
      this.timer ??= setTimeout(() => {
        this.flush();
      }, PROGRESS_INTERVAL_MS);
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (isDeepStrictEqual(this.latest, this.sent)) return;
    this.sent = this.latest;
    this.send(this.sent);
  }
}

type Task = () => Promise<boolean>;

/** Runs tasks one at a time. Each resolves with whether it succeeded. */
export class Turns {
  private last = Promise.resolve(true);
  private epoch = 0;

  constructor(private readonly onFailure: (error: unknown) => void) {}

  run(task: Task): Promise<boolean> {
    this.last = this.last.then(task).catch((error: unknown) => {
      this.dropKeys();
      this.onFailure(error);
      return false;
    });
    return this.last;
  }

  /** Keys can come faster than the disk, and each counts on all before it going as foreseen. */
  runKey(task: Task): Promise<boolean> {
    const { epoch } = this;
    return this.run(async () => epoch === this.epoch && task());
  }

  /** The keys that are waiting would land on a predicate or a choice that they were not meant for. */
  dropKeys(): void {
    this.epoch++;
  }
}

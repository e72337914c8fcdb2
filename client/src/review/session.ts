import { isDeepStrictEqual } from "node:util";
import type {
  Answer,
  DecideParams,
  Decision,
  Judgement,
  Review,
  ReviewItem,
  Span,
  Verdict,
} from "../../../server/src/lsp/protocol/labelling";

/** Resolves once the change is on disk. */
export type Recorder = (change: Omit<DecideParams, "uri">) => Promise<void>;

export interface SessionState extends Review {
  /** Absent if there are no items. */
  readonly current: ReviewItem | undefined;
  /** Answers that are collected for the current item, and not yet recorded. */
  readonly held: readonly Answer[];
  /** The item that was last written, as it is on disk. */
  readonly saved: ReviewItem | undefined;
}

/** One person's way through a review. Nothing changes here until it has been recorded. */
export class ReviewSession {
  private items: readonly ReviewItem[];
  private index: number;
  private held: readonly Answer[] = [];
  private saved: ReviewItem | undefined;
  /** Items as they were before each change. */
  private history: readonly ReviewItem[] = [];

  constructor(
    private review: Review,
    private readonly record: Recorder,
  ) {
    this.items = review.items;
    this.index = this.undecidedFrom(0) ?? 0;
  }

  get state(): SessionState {
    const { review, items, current, held, saved } = this;
    return { ...review, items, current, held, saved };
  }

  /** Takes the server's newer list, and keeps its place. False if a key now means something else. */
  refresh(review: Review): boolean {
    const { current, review: old } = this;
    const isSame = (["version", "annotator"] as const).every((k) => review[k] === old[k]);
    [this.review, this.items] = [review, review.items];
    if (!isSame) [this.history, this.held, this.saved] = [[], [], undefined];
    if (current && isSame) this.index = this.admit(current);
    else this.index = nearest(this.items, current?.predicate.start ?? 0);
    const hasSameChoices = isDeepStrictEqual(current?.choices, this.current?.choices);
    return isSame && review.blind === old.blind && hasSameChoices;
  }

  move(by: number): void {
    this.goTo((this.index + by + this.items.length) % Math.max(1, this.items.length));
  }

  /** Goes to the predicate at a span. If there is none, a span that is not empty becomes one. */
  visit(predicate: Span): boolean {
    if (predicate.start === predicate.end && this.indexAt(predicate) < 0) return false;
    this.goTo(this.admit({ predicate, choices: [], suggested: false }));
    return true;
  }

  /** Records what is held, or else the suggestion. One press too many must not undo a decision. */
  async accept(hold = false): Promise<void> {
    if (this.held.length > 0 && !hold) await this.decide("omitted");
    else if (isSettled(this.current) && !hold) this.moveOn();
    else if (!this.review.blind) await this.pick(1, hold);
  }

  async pick(number: number, hold = false): Promise<void> {
    const choice = this.current?.choices[number - 1];
    if (choice) await this.choose(choice, hold);
  }

  async choose({ verdict, answers }: Judgement, hold = false): Promise<void> {
    const all = [...this.held, ...answers.filter((answer) => !includes(this.held, answer))];
    if (hold && answers.length > 0) this.held = all;
    else await this.decide(verdict, all);
  }

  /** Makes one joint subject of the single answers that are held. False without two of them. */
  async join(hold = false): Promise<boolean> {
    const members = this.held.filter((answer) => answer.kind !== "joint");
    if (members.length < 2) return false;
    const joints = this.held.filter((answer) => answer.kind === "joint");
    const answers = [...joints, { kind: "joint" as const, members }];
    if (hold) this.held = answers;
    else await this.decide("omitted", answers);
    return true;
  }

  /** A note needs a decision to live in, so an undecided predicate becomes unsure for now. */
  async annotate(note: string): Promise<void> {
    const { current } = this;
    if (!current || (!current.decision && note === "")) return;
    const { decision = { verdict: "unsure", answers: [], suggested: current.suggested } } = current;
    await this.change({ ...decision, note: note === "" ? undefined : note });
  }

  async clear(): Promise<void> {
    if (this.current?.decision) await this.change(undefined);
  }

  /** Lets go of the held answers. False if there are none. */
  release(): boolean {
    const wasHolding = this.held.length > 0;
    this.held = [];
    return wasHolding;
  }

  async undo(): Promise<void> {
    const last = this.history.at(-1);
    if (this.release() || !last) return;
    await this.write(last);
    this.history = this.history.slice(0, -1);
  }

  private get current(): ReviewItem | undefined {
    return this.items[this.index];
  }

  private async decide(verdict: Verdict, answers = this.held): Promise<void> {
    const { current } = this;
    if (!current) return;
    await this.change({
      verdict,
      answers: verdict === "subjectless" ? [] : answers,
      // What was seen once is not forgotten in blind mode.
      suggested: current.suggested || current.decision?.suggested === true,
      note: current.decision?.note,
    });
    this.moveOn();
  }

  private async change(decision: Decision | undefined): Promise<void> {
    const { current } = this;
    if (!current) return;
    await this.write({ ...current, decision });
    this.history = [...this.history, current];
  }

  private async write(item: ReviewItem): Promise<void> {
    const { version, annotator } = this.review;
    const { predicate, decision } = item;
    await this.record({ version, annotator, predicate, decision: decision ?? null });
    this.index = this.admit(item);
    // The choices in the list may be newer than those of an item from the history.
    this.items = this.items.map((own, i) => (i === this.index ? { ...own, decision } : own));
    this.saved = item;
  }

  private moveOn(): void {
    this.goTo(this.undecidedFrom(this.index) ?? this.index);
  }

  private goTo(index: number): void {
    this.index = index;
    this.held = [];
  }

  /** The index of an item's predicate. A new one goes just before the place where the user is. */
  private admit(item: ReviewItem): number {
    const known = this.indexAt(item.predicate);
    if (known >= 0) return known;
    const index = Math.min(this.index, this.items.length);
    this.items = this.items.toSpliced(index, 0, item);
    return index;
  }

  private indexAt({ start, end }: Span): number {
    const last = Math.max(start, end - 1);
    return this.items.findIndex(
      ({ predicate }) => predicate.start <= last && start < predicate.end,
    );
  }

  private undecidedFrom(from: number): number | undefined {
    const open = this.items.flatMap(({ decision }, index) => (decision ? [] : index));
    return open.find((index) => index >= from) ?? open[0];
  }
}

export function isSettled(item: ReviewItem | undefined): boolean {
  return item?.decision !== undefined && item.decision.verdict !== "unsure";
}

function includes(answers: readonly Answer[], answer: Answer): boolean {
  return answers.some((own) => isDeepStrictEqual(own, answer));
}

function nearest(items: readonly ReviewItem[], offset: number): number {
  const distances = items.map(({ predicate }) => Math.abs(predicate.start - offset));
  return Math.max(0, distances.indexOf(distances.reduce((a, b) => Math.min(a, b), Infinity)));
}

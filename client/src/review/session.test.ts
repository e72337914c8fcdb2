import { expect, it, vi } from "vitest";
import type { Decision, Review } from "../../../server/src/lsp/protocol/labelling";
import { type Recorder, ReviewSession } from "./session";

const TARO = { kind: "text", start: 0, end: 2 } as const;
const HANAKO = { kind: "text", start: 3, end: 5 } as const;
const AUTHOR = { verdict: "omitted", answers: [{ kind: "author" }] } as const;

/** Three predicates, at 10, 20 and 30. */
function reviewWith(changes: Partial<Review> = {}): Review {
  const choices = [TARO, HANAKO].map((m) => ({ verdict: "omitted" as const, answers: [m] }));
  const items = [10, 20, 30].map((start) => ({
    predicate: { start, end: start + 3 },
    choices,
    suggested: !changes.blind,
  }));
  return { version: 1, annotator: "aoi", blind: false, items, ...changes };
}

function setUp(changes: Partial<Review> = {}) {
  const disk = new Map<number, Decision>();
  const record = vi.fn<Recorder>(async ({ predicate, decision }) => {
    if (decision) disk.set(predicate.start, decision);
    else disk.delete(predicate.start);
  });
  const session = new ReviewSession(reviewWith(changes), record);
  return { session, disk, record, place: () => session.state.current?.predicate.start };
}

it("records a suggestion in one step, and goes on to what is undecided", async () => {
  const { session, disk, place } = setUp();
  session.move(1);
  await session.accept();
  await session.pick(2);
  expect(disk.get(20)).toEqual({ verdict: "omitted", answers: [TARO], suggested: true });
  expect(disk.get(30)?.answers).toEqual([HANAKO]);
  expect(place()).toBe(10);
});

it("only moves on from a decision on accept, which a pick can still replace", async () => {
  const { session, disk, record, place } = setUp();
  await session.pick(2);
  session.move(-1);
  await session.accept();
  expect(place()).toBe(20);
  await session.pick(2);
  await session.pick(2);
  await session.accept();
  expect(record).toHaveBeenCalledTimes(3);
  await session.pick(1);
  expect(disk.get(30)?.answers).toEqual([TARO]);
});

it("records several answers, and a joint subject among them", async () => {
  const { session, disk } = setUp();
  await session.pick(1, true);
  expect(await session.join()).toBe(false);
  await session.pick(1, true);
  await session.pick(2, true);
  await session.join(true);
  expect(disk.size).toBe(0);
  await session.choose(AUTHOR);
  const joint = { kind: "joint", members: [TARO, HANAKO] };
  expect(disk.get(10)?.answers).toEqual([joint, { kind: "author" }]);
  expect(session.state.held).toEqual([]);
});

it("has nothing to accept in blind mode, and says that nothing was suggested", async () => {
  const { session, disk } = setUp({ blind: true });
  await session.accept();
  expect(disk.size).toBe(0);
  await session.pick(1);
  expect(disk.get(10)?.suggested).toBe(false);
});

it("changes nothing when the write fails", async () => {
  const { session, record } = setUp();
  await session.pick(2, true);
  const before = session.state;
  record.mockRejectedValueOnce(new Error("The disk is full"));
  await expect(session.accept()).rejects.toThrow("full");
  expect(session.state).toEqual(before);
});

it("keeps a note through a later decision, and undoes each in turn", async () => {
  const { session, disk, place } = setUp();
  await session.annotate("弟かも");
  await session.accept();
  expect(disk.get(10)).toMatchObject({ verdict: "omitted", note: "弟かも" });
  await session.undo();
  expect([place(), disk.get(10)?.verdict]).toEqual([10, "unsure"]);
  await session.undo();
  expect(disk.size).toBe(0);
});

it("adds a missed predicate, keeps it through a refresh, and comes back", async () => {
  const { session, disk, place } = setUp();
  expect(session.visit({ start: 25, end: 25 })).toBe(false);
  session.visit({ start: 21, end: 21 });
  session.visit({ start: 5, end: 7 });
  session.refresh(reviewWith());
  await session.choose(AUTHOR);
  expect([disk.get(5), place()]).toEqual([{ ...AUTHOR, suggested: false }, 20]);
});

it("undoes nothing once the text has changed", async () => {
  const { session, disk, place } = setUp();
  await session.accept();
  session.refresh(reviewWith({ version: 2 }));
  await session.undo();
  expect([disk.size, place()]).toEqual([1, 20]);
});

it.each<[string, Partial<Review>, boolean]>([
  ["nothing", {}, true],
  ["the text", { version: 2 }, false],
  ["blind mode", { blind: true }, false],
  ["the annotator", { annotator: "ren" }, false],
  ["the choices", { items: reviewWith().items.map((item) => ({ ...item, choices: [] })) }, false],
])("says whether keys keep their meaning when a refresh changes %s", (_, changes, expected) => {
  expect(setUp().session.refresh(reviewWith(changes))).toBe(expected);
});

it("bears a document without predicates", async () => {
  const { session, record, place } = setUp({ items: [] });
  session.move(-1);
  await session.choose(AUTHOR);
  expect([place(), record.mock.calls]).toEqual([undefined, []]);
});

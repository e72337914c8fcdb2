import { expect, it, vi } from "vitest";
import { Turns } from "./turns";

const succeed = () => Promise.resolve(true);

it("drops the keys that wait behind a failure, but no other task and no later key", async () => {
  const [onFailure, key] = [vi.fn(), vi.fn(succeed)];
  const turns = new Turns(onFailure);
  const results = await Promise.all([
    turns.runKey(succeed),
    turns.runKey(() => Promise.reject(new Error("The disk is full"))),
    turns.runKey(key),
    turns.run(succeed),
  ]);
  expect(results).toEqual([true, false, false, true]);
  expect(key).not.toHaveBeenCalled();
  expect(onFailure).toHaveBeenCalledOnce();
  expect(await turns.runKey(key)).toBe(true);
});

it("drops the waiting keys when a task says so", async () => {
  const turns = new Turns(vi.fn());
  void turns.run(async () => {
    turns.dropKeys();
    return true;
  });
  expect(await turns.runKey(succeed)).toBe(false);
});

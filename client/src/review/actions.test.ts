import { expect, it } from "vitest";
import { KEYS, stepOfKey } from "./actions";

const press = (key: string, code: string, more = {}) =>
  stepOfKey({ key, code, shiftKey: false, repeat: false, ...more });

it("gives each step a key of its own", () => {
  expect(new Set(Object.values(KEYS)).size).toBe(Object.keys(KEYS).length);
});

it.each(["a", "A", "Process", "ち", "あ"])("knows the A key when it is reported as %s", (key) => {
  expect(press(key, "KeyA")).toEqual({ name: "author", hold: false });
});

it("goes by the letter on a layout that has moved it", () => {
  expect(press("a", "KeyQ")?.name).toBe("author");
});

it("picks by digit, and holds with Shift", () => {
  expect(press('"', "Digit2", { shiftKey: true })).toEqual({ name: "pick", choice: 2, hold: true });
  expect(press("3", "Numpad3")?.choice).toBe(3);
  expect(press("0", "Digit0")).toBeUndefined();
});

it("lets a key that is held down move, but not decide", () => {
  expect(press("ArrowRight", "ArrowRight", { repeat: true })?.name).toBe("next");
  expect(press("Enter", "Enter", { repeat: true })).toBeUndefined();
});

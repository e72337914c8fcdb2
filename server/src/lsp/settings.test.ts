import { expect, it } from "vitest";
import { DEFAULT_SETTINGS, parseSettings } from "./settings";

it("reads the section, or an object that holds it", () => {
  const expected = { ...DEFAULT_SETTINGS, hints: { ...DEFAULT_SETTINGS.hints, someone: false } };
  expect(parseSettings({ hints: { someone: false } })).toEqual(expected);
  expect(parseSettings({ shugo: { hints: { someone: false } } })).toEqual(expected);
});

it("gives an invalid value its default, and keeps the valid ones", () => {
  const settings = { enabled: false, minConfidence: 60, languages: "markdown", hints: null };
  expect(parseSettings(settings)).toEqual({ ...DEFAULT_SETTINGS, enabled: false });
});

it.each([undefined, null, "on", [], {}, { shugo: null }, { python: {} }])(
  "finds no settings in %j",
  (value) => {
    expect(parseSettings(value)).toBeUndefined();
  },
);

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import japaneseBundle from "../l10n/bundle.l10n.ja.json";
import manifest from "../package.json";
import japanese from "../package.nls.ja.json";
import english from "../package.nls.json";
import { KEYED_STEPS } from "../client/src/review/actions";
import { DEFAULT_MIN_CONFIDENCE } from "../server/src/subjects/calibration";
import { LANGUAGE_IDS } from "../server/src/text/formats";

const { configuration, configurationDefaults } = manifest.contributes;

function captures(text: string, pattern: RegExp): Set<string | undefined> {
  return new Set(Array.from(text.matchAll(pattern), (match) => match[1]));
}

describe("the extension's manifest", () => {
  it("has the same defaults as the source", () => {
    expect(configuration.properties["shugo.minConfidence"].default).toBe(DEFAULT_MIN_CONFIDENCE);
    expect(configuration.properties["shugo.languages"].default).toEqual(LANGUAGE_IDS);
  });

  it("lifts VS Code's limit on the hints of a line, in every language", () => {
    // One key a language: an editor that is already open misses a combined key, `[a][b]`.
    const defaults = LANGUAGE_IDS.map((id) => [
      `[${id}]`,
      { "editor.inlayHints.maximumLength": 0 },
    ]);
    expect(configurationDefaults).toEqual(Object.fromEntries(defaults));
  });

  it("offers each step of a review as a command", () => {
    expect(manifest.contributes.commands.map(({ command }) => command)).toEqual(
      expect.arrayContaining(KEYED_STEPS.map((name) => `shugo.review.${name}`)),
    );
  });

  it("lets no untrusted workspace choose the model", () => {
    const { restrictedConfigurations } = manifest.capabilities.untrustedWorkspaces;
    expect(restrictedConfigurations).toContain("shugo.modelFolder");
  });

  it("has each of its strings in English and Japanese", () => {
    const keys = captures(JSON.stringify(manifest), /"%([\w.]+)%"/g);
    expect(new Set(Object.keys(english))).toEqual(keys);
    expect(new Set(Object.keys(japanese))).toEqual(keys);
  });
});

it("translates each of the client's strings", () => {
  const sources = readdirSync("client/src", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => readFileSync(`client/src/${name}`));
  const strings = captures(sources.join(""), /l10n\.t\(\s*"([^"]+)"/g);
  expect(new Set(Object.keys(japaneseBundle))).toEqual(strings);
});

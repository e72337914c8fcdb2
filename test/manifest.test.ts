import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import japaneseBundle from "../l10n/bundle.l10n.ja.json";
import manifest from "../package.json";
import japanese from "../package.nls.ja.json";
import english from "../package.nls.json";
import { KEYED_STEPS } from "../client/src/review/actions";
import { HINT_MODES } from "../server/src/lsp/protocol/writing";
import { DEFAULT_SETTINGS } from "../server/src/lsp/settings";
import { EXTENSIONS, LANGUAGE_IDS } from "../server/src/text/formats";

const { commands, configuration, configurationDefaults, jsonValidation, menus } =
  manifest.contributes;

function captures(text: string, pattern: RegExp): Set<string | undefined> {
  return new Set(Array.from(text.matchAll(pattern), (match) => match[1]));
}

describe("the extension's manifest", () => {
  it("has the same defaults as the server", () => {
    for (const [name, setting] of Object.entries(configuration.properties)) {
      expect({ shugo: DEFAULT_SETTINGS }).toHaveProperty(name, setting.default);
    }
    expect(configuration.properties["shugo.hints.mode"].enum).toEqual(HINT_MODES);
  });

  it("offers the Explorer's menu on each kind of document", () => {
    const listed = /\(([\w|]+)\)/.exec(menus["explorer/context"][0]?.when ?? "")?.[1];
    expect(listed?.split("|")).toEqual([...EXTENSIONS, "docx"]);
  });

  it("names only its own commands in menus, keys and the tour", () => {
    const named = captures(
      JSON.stringify([manifest.contributes, english, japanese]),
      /(?:"command":"|[cC]ommand:)([\w.]+)/g,
    );
    const declared = [...commands.map(({ command }) => command), "shugo.reviewPanel.focus"];
    expect(named).toEqual(new Set(declared));
  });

  it("has the files that it names", () => {
    const pages = [english, japanese].flatMap(Object.values).filter((s) => s.endsWith(".md"));
    expect(pages.length).toBeGreaterThan(0);
    const files = [...pages, ...jsonValidation.map(({ url }) => url)];
    expect(files.filter((file) => !existsSync(file))).toEqual([]);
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
    expect(commands.map(({ command }) => command)).toEqual(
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
  for (const [original, translation] of Object.entries(japaneseBundle)) {
    expect(captures(translation, /\{(\d)\}/g)).toEqual(captures(original, /\{(\d)\}/g));
  }
});

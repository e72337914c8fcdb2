// Changes to the text of shugo.json, which leave its comments and layout as they are.
import { isDeepStrictEqual } from "node:util";
import { applyEdits, type FormattingOptions, modify, parse, type ParseError } from "jsonc-parser";

export const EMPTY_CONFIG = `{
  "cast": [],
  "narrators": []
}
`;

export interface Narrator {
  readonly name: string;
  readonly files?: readonly string[];
  readonly heading?: string;
}

/** Only what the commands change. The server judges the rest. */
export interface People {
  readonly cast: readonly { readonly name: string; readonly aliases?: readonly string[] }[];
  readonly narrators: readonly Narrator[];
}

/** Nothing if the text is too broken to be edited safely. */
export function readPeople(text: string): People | undefined {
  const errors: ParseError[] = [];
  const options = { allowTrailingComma: true, allowEmptyContent: true };
  const config: unknown = parse(text, errors, options);
  if (errors.length > 0 || !(config === undefined || isRecord(config))) return undefined;
  const { cast = [], narrators = [] } = config ?? {};
  return arePeople(cast) && arePeople(narrators) ? { cast, narrators } : undefined;
}

export function withCharacter(text: string, name: string): string {
  return set(text, ["cast", -1], { name });
}

export function withAlias(text: string, character: number, alias: string): string {
  return set(text, ["cast", character, "aliases", -1], alias);
}

/** Replaces whoever narrates the same part. */
export function withNarrator(text: string, narrator: Narrator): string {
  const index = (readPeople(text)?.narrators ?? []).findLastIndex(
    ({ files, heading }) =>
      heading === narrator.heading && isDeepStrictEqual(files, narrator.files),
  );
  return index < 0
    ? set(text, ["narrators", -1], narrator)
    : set(text, ["narrators", index, "name"], narrator.name);
}

/** A glob that matches this path alone. */
export function globOf(path: string): string {
  return path.replace(/[\\*?[\]{}()!+@|"]/g, "\\$&");
}

function set(text: string, path: (string | number)[], value: unknown): string {
  return applyEdits(text, modify(text, path, value, { formattingOptions: layoutOf(text) }));
}

function layoutOf(text: string): FormattingOptions {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  return indent.startsWith("\t")
    ? { insertSpaces: false, tabSize: 4 }
    : { insertSpaces: true, tabSize: indent.length };
}

function arePeople(list: unknown): list is { name: string }[] {
  const isPerson = (one: unknown): boolean =>
    isRecord(one) && typeof one.name === "string" && Array.isArray(one.aliases ?? []);
  return Array.isArray(list) && list.every(isPerson);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

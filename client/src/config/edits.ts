// Changes to the text of shugo.json, which leave its comments and layout as they are.
import { isDeepStrictEqual } from "node:util";
import { applyEdits, type FormattingOptions, modify, parse, type ParseError } from "jsonc-parser";
import { z } from "zod";

export const EMPTY_CONFIG = `{
  "cast": [],
  "narrators": []
}
`;

const names = z.array(z.string());
const narratorSchema = z.object({
  name: z.string(),
  files: names.optional(),
  heading: z.string().optional(),
});

/** Only what the commands change. The server judges the rest. */
const peopleSchema = z.object({
  cast: z.array(z.object({ name: z.string(), aliases: names.default([]) })).default([]),
  narrators: z.array(narratorSchema).default([]),
});

export type People = z.output<typeof peopleSchema>;
export type Narrator = z.output<typeof narratorSchema>;

/** Nothing if the text is too broken to be edited safely. */
export function readPeople(text: string): People | undefined {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  return errors.length > 0 ? undefined : peopleSchema.safeParse(value ?? {}).data;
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

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { readProse } from "../../server/src/text/formats";

export const NOVEL = "kokoro.txt";
export const STORY = "ginga-tetsudo.txt";
export const VARIANTS = 10;

export function readNovel(folder: string): Promise<string> {
  return readFile(join(folder, NOVEL), "utf8");
}

/** Without ruby, and without the colophon, after which nothing would be read. */
export async function proseOf(path: string): Promise<string> {
  return (await readProse(await readFile(path, "utf8"), "plain")).text;
}

/** Each variant lacks a different tenth of the commas, so that no cache serves one from another. */
export function variantOf(text: string, variant: number): string {
  let commas = 0;
  return text.replace(/、/g, (comma) => (commas++ % VARIANTS === variant ? "" : comma));
}

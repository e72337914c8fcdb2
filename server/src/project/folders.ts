import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../text/errors";
import { EXTENSIONS } from "../text/formats";
import type { Configs } from "./configs";

const SUFFIXES = [...EXTENSIONS, "docx"].flatMap((name) => [`.${name}`, `.${name.toUpperCase()}`]);

/** A folder without a document is more likely a mistake than a clean result. */
export class EmptyFolderError extends InputError {
  constructor() {
    super("The folder has no document of a known format.");
  }
}

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** A file itself, or the files in a folder and below it that end in one of the suffixes. */
export async function expand(path: string, suffixes: readonly string[]): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
  const files: string[] = [];
  for (const entry of await readdir(path, { withFileTypes: true })) {
    const { name } = entry;
    if (name.startsWith(".") || name === "node_modules") continue;
    const isWanted = entry.isDirectory() || suffixes.some((suffix) => name.endsWith(suffix));
    if (isWanted) files.push(...(await expand(join(path, name), suffixes)));
  }
  return files.sort();
}

/** The documents in a folder and below it, but for those that are to be ignored. */
export async function documentsIn(folder: string, configs: Configs): Promise<string[]> {
  const all = await expand(folder, SUFFIXES);
  if (all.length === 0) throw new EmptyFolderError();
  const wanted: string[] = [];
  for (const file of all) if (!(await configs.ofDocument(file)).isIgnored) wanted.push(file);
  return wanted;
}

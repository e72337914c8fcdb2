import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../text/errors";
import { EXTENSIONS } from "../text/formats";
import type { Configs } from "./configs";

const SUFFIXES = [...EXTENSIONS, "docx"].map((name) => `.${name}`);
/** Hidden files, packages, and the lock file that Word keeps beside an open document. */
const PASSED_OVER = /^(?:\.|~\$|node_modules$)/;
/** A folder without a document is more likely a mistake than a clean result. */
const NO_DOCUMENT = {
  en: "The folder has no document of a known format.",
  ja: "このフォルダーには、読める形式の文書がありません。",
};

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** A file itself, or the files in a folder and below it that end in a suffix, in any case. */
export async function expand(path: string, suffixes: readonly string[]): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
  const files = await filesBelow(path);
  return files.filter((file) => suffixes.some((end) => file.toLowerCase().endsWith(end))).sort();
}

async function filesBelow(folder: string): Promise<string[]> {
  const files: (string | string[])[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (PASSED_OVER.test(entry.name)) continue;
    const path = join(folder, entry.name);
    files.push(entry.isDirectory() ? await filesBelow(path) : path);
  }
  return files.flat();
}

/** The documents in a folder and below it, but for those that are to be ignored. */
export async function documentsIn(folder: string, configs: Configs): Promise<string[]> {
  const all = await expand(folder, SUFFIXES);
  if (all.length === 0) throw new InputError(NO_DOCUMENT);
  const wanted: string[] = [];
  for (const file of all) if (!(await configs.ofDocument(file)).isIgnored) wanted.push(file);
  return wanted;
}

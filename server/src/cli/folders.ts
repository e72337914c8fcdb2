import { stat } from "node:fs/promises";
import type { Configs } from "../project/configs";
import { InputError } from "../text/errors";
import { EXTENSIONS } from "../text/formats";
import { reportFailure } from "./failures";
import { expand } from "./files";

const SUFFIXES = [...EXTENSIONS, "docx"].flatMap((name) => [`.${name}`, `.${name.toUpperCase()}`]);

/** Puts its documents in each folder's place. A folder that yields none is reported. */
export async function expandFolders(paths: readonly string[], configs: Configs): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths) {
    const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
    try {
      files.push(...(isFolder ? await documentsIn(path, configs) : [path]));
    } catch (error) {
      reportFailure(error, path);
    }
  }
  return files;
}

async function documentsIn(folder: string, configs: Configs): Promise<string[]> {
  const all = await expand(folder, SUFFIXES);
  if (all.length === 0) throw new InputError("The folder has no document of a known format.");
  const wanted: string[] = [];
  for (const file of all) if (!(await configs.ofDocument(file)).isIgnored) wanted.push(file);
  return wanted;
}

import { dirname, resolve } from "node:path";
import { Copier, isBelow } from "../ide/fill/copies";
import { isFolder } from "../project/folders";
import { InputError } from "../text/errors";

export interface OutOptions {
  readonly out?: string;
  readonly overwrite?: true;
}

export type Save = (path: string, content: string) => Promise<void>;

/** Gives a way to write `--out` that replaces none of the originals. */
export async function saverFor(originals: readonly string[], options: OutOptions): Promise<Save> {
  const copier = await Copier.protecting(originals, options.overwrite ?? false, "en");
  return async (path, content) => {
    if (await copier.write(path, content)) return;
    throw new InputError(`${path} exists, with other content. To replace it, add --overwrite.`);
  };
}

/** The nearest folder that is, or holds, each of the paths. */
export async function commonFolder(paths: readonly string[]): Promise<string> {
  const folders = await Promise.all(
    paths.map(async (path) => resolve((await isFolder(path)) ? path : dirname(path))),
  );
  return folders.reduce((common, folder) => {
    while (common !== folder && !isBelow(folder, common) && dirname(common) !== common) {
      common = dirname(common);
    }
    return common;
  });
}

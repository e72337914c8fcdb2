import type { Configs } from "../project/configs";
import { documentsIn, isFolder } from "../project/folders";
import { reportFailure } from "./failures";

/** Puts its documents in each folder's place. A folder that yields none is reported. */
export async function expandFolders(paths: readonly string[], configs: Configs): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths) {
    try {
      files.push(...((await isFolder(path)) ? await documentsIn(path, configs) : [path]));
    } catch (error) {
      reportFailure(error, path);
    }
  }
  return files;
}

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createVSIX } from "@vscode/vsce";
import manifest from "../../package.json";
import { copyAssets, nativeFolder } from "./assets";
import { bundle } from "./bundles";

/** Builds the extension's package for one platform, and returns its path. */
export async function buildVsix(target: string): Promise<string> {
  const packagePath = `${manifest.name}-${target}-${manifest.version}.vsix`;
  await Promise.all([bundle(), copyAssets(target)]);
  await createVSIX({
    packagePath,
    target,
    ignoreFile: await writeIgnoreFile(target),
    dependencies: false,
    // The project has neither a licence file nor a repository for the README's links to point to.
    skipLicense: true,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  return packagePath;
}

/** dist/ may hold several targets' libraries, and vsce's `ignoreOtherTargetFolders` keeps them. */
async function writeIgnoreFile(target: string): Promise<string> {
  const path = `.cache/${target}.vscodeignore`;
  await mkdir(".cache", { recursive: true });
  await writeFile(path, `${await readFile(".vscodeignore", "utf8")}\n!${nativeFolder(target)}/*\n`);
  return path;
}

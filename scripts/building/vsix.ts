import { createVSIX } from "@vscode/vsce";
import manifest from "../../package.json";
import { copyAssets } from "./assets";
import { bundle } from "./bundles";

/** Builds the extension's package for one platform, and returns its path. */
export async function buildVsix(target: string): Promise<string> {
  const packagePath = `${manifest.name}-${target}-${manifest.version}.vsix`;
  await Promise.all([bundle(), copyAssets(target)]);
  await createVSIX({
    packagePath,
    target,
    ignoreOtherTargetFolders: true,
    dependencies: false,
    // The project has neither a licence file nor a repository for the README's links to point to.
    skipLicense: true,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  return packagePath;
}

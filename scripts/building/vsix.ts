import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createVSIX } from "@vscode/vsce";
import { glob } from "tinyglobby";
import manifest from "../../package.json";
import { copyNativeLibraries } from "./assets";
import { buildDist } from "./dist";
import { NOTICES } from "./notices";

/** What every target's package holds. `files` in package.json is npm's list, not this one. */
const CONTENTS = [
  "CHANGELOG.md",
  "LICENSE*",
  NOTICES,
  "package.nls*.json",
  "{l10n,schemas}/*.json",
  "media/**",
  "dist/{extension,server,worker}.js",
  "dist/*panel.{js,css}",
  "dist/dict/*",
  "models/{README.md,manifest.json,lexicon.json,*.bin,*.onnx}",
];

/** A listing loads its pictures only from the web, so from the repository that package.json names. */
const HAS_REPOSITORY = "repository" in manifest;
const PICTURE = /!\[[^\]]*\]\([^)]*\)/g;

/** Builds the extension and its package for one platform, and returns the package's path. */
export async function buildVsix(target: string): Promise<string> {
  await buildDist([]);
  return packVsix(target, ".");
}

/** The same from a dist/ that is already built. */
export async function packVsix(target: string, outFolder: string): Promise<string> {
  const packagePath = resolve(outFolder, `${manifest.name}-${target}-${manifest.version}.vsix`);
  await mkdir(outFolder, { recursive: true });
  // In the checkout, vsce would walk all of .cache, and would take npm's `files` for its own.
  const stage = await mkdtemp(join(tmpdir(), "shugo-vsix-"));
  try {
    await fillStage(stage, target);
    await createVSIX({
      cwd: stage,
      packagePath,
      target,
      dependencies: false,
      skipLicense: !("license" in manifest),
      allowMissingRepository: true,
      rewriteRelativeLinks: HAS_REPOSITORY,
    });
  } finally {
    await rm(stage, { recursive: true });
  }
  return packagePath;
}

async function fillStage(stage: string, target: string): Promise<void> {
  for (const file of await glob(CONTENTS)) await cp(file, join(stage, file));
  await copyNativeLibraries(target, stage);
  const readme = await readFile("README.md", "utf8");
  await writeFile(join(stage, "README.md"), HAS_REPOSITORY ? readme : readme.replace(PICTURE, ""));
  const forNpmOnly = { bin: undefined, exports: undefined, files: undefined, scripts: undefined };
  await writeFile(join(stage, "package.json"), JSON.stringify({ ...manifest, ...forNpmOnly }));
  // Without one, vsce warns.
  await writeFile(join(stage, ".vscodeignore"), "");
}

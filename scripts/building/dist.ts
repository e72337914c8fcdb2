import { copyAssets, copyNativeLibraries } from "./assets";
import { bundle } from "./bundles";
import { writeDeclarations } from "./declarations";
import { writeNotices } from "./notices";

/** Builds all that ships, with the native libraries of `targets`. */
export async function buildDist(targets: readonly string[]): Promise<void> {
  await Promise.all([
    bundle().then(writeNotices),
    writeDeclarations(),
    copyAssets(),
    ...targets.map((target) => copyNativeLibraries(target)),
  ]);
}

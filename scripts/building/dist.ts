import { copyAssets, copyNativeLibraries } from "./assets";
import { bundle } from "./bundles";
import { writeNotices } from "./notices";

/** Builds all that ships, with the native libraries of `targets`. */
export async function buildDist(targets: readonly string[]): Promise<void> {
  await Promise.all([
    bundle().then(writeNotices),
    copyAssets(),
    ...targets.map((target) => copyNativeLibraries(target)),
  ]);
}

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Calibration } from "../subjects/calibration";
import {
  type Architecture,
  FEATURE_VERSION,
  FILES_OF,
  MANIFEST,
  type Manifest,
  sha256,
} from "../subjects/model-folder";

/** Seals a model folder as its files now stand. */
export function writeManifest(
  folder: string,
  calibration: Calibration,
  architecture: Architecture = "shugo",
): void {
  const hashes = FILES_OF[architecture].map(
    (file) => [file, sha256(readFileSync(join(folder, file)))] as const,
  );
  const manifest: Manifest = {
    architecture,
    featureVersion: FEATURE_VERSION,
    files: Object.fromEntries(hashes),
    calibration,
  };
  writeFileSync(join(folder, MANIFEST), `${JSON.stringify(manifest, undefined, 2)}\n`);
}

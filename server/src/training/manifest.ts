import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Calibration } from "../subjects/calibration";
import { FEATURE_VERSION, MANIFEST, MODEL_FILES, sha256 } from "../subjects/model-folder";

/** Seals a model folder as its files now stand. */
export function writeManifest(folder: string, calibration: Calibration): void {
  const hashes = MODEL_FILES.map(
    (file) => [file, sha256(readFileSync(join(folder, file)))] as const,
  );
  const manifest = {
    featureVersion: FEATURE_VERSION,
    files: Object.fromEntries(hashes),
    calibration,
  };
  writeFileSync(join(folder, MANIFEST), `${JSON.stringify(manifest, undefined, 2)}\n`);
}

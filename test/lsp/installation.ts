import { constants, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll } from "vitest";
import { MANIFEST, MODEL_FILES } from "../../server/src/subjects/model-folder";

/** The checkout, after `npm run build`. */
export const BUILT = resolve(__dirname, "../..");

const PARTS = [
  "dist/server.js",
  "dist/worker.js",
  "dist/dict",
  "dist/onnxruntime",
  ...[MANIFEST, ...MODEL_FILES].map((file) => `models/${file}`),
];

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** Removed when the test file ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "shugo-"));
  folders.push(folder);
  return folder;
}

/** An installation that a test may damage. */
export function copyInstallation(): string {
  const root = temporaryFolder();
  for (const part of PARTS) restore(root, part);
  return root;
}

export function restore(root: string, part: string): void {
  cpSync(join(BUILT, part), join(root, part), {
    recursive: true,
    mode: constants.COPYFILE_FICLONE,
  });
}

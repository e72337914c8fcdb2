import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { SetupError } from "./setup-error";

/** Goes up whenever the network's inputs change meaning, so that an older model is refused. */
export const FEATURE_VERSION = 1;

export const MANIFEST = "manifest.json";
export const MODEL_FILES = [
  "parser.bin",
  "lexicon.json",
  "encoder.onnx",
  "reader.onnx",
  "resolver.onnx",
] as const;
export type ModelFile = (typeof MODEL_FILES)[number];

const manifestSchema = z.object({
  featureVersion: z.int(),
  /** Each file's SHA-256. */
  files: z.record(z.enum(MODEL_FILES), z.string()),
  /** The weights of `calibration.ts`, by feature. */
  calibration: z.record(z.string(), z.number()),
});
export type Manifest = z.infer<typeof manifestSchema>;

export interface ModelFolder {
  readonly manifest: Manifest;
  /** Rejects a file that differs from the manifest. */
  read(file: ModelFile): Promise<Buffer>;
}

export async function openModelFolder(folder: string, remedy?: string): Promise<ModelFolder> {
  const manifest = await readManifest(join(folder, MANIFEST), remedy);
  return {
    manifest,
    async read(file) {
      const path = join(folder, file);
      const bytes = await readModelFile(path, remedy);
      if (sha256(bytes) !== manifest.files[file]) {
        throw new SetupError(`The model file ${path} is damaged`, undefined, remedy);
      }
      return bytes;
    },
  };
}

export function sha256(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

async function readManifest(path: string, remedy?: string): Promise<Manifest> {
  const text = (await readModelFile(path, remedy)).toString("utf8");
  let manifest: Manifest;
  try {
    manifest = manifestSchema.parse(JSON.parse(text));
  } catch {
    throw new SetupError(`The model file ${path} is damaged`, undefined, remedy);
  }
  if (manifest.featureVersion !== FEATURE_VERSION) {
    throw new SetupError(
      `${path} is for feature version ${manifest.featureVersion}, not ${FEATURE_VERSION}`,
      undefined,
      remedy,
    );
  }
  return manifest;
}

async function readModelFile(path: string, remedy?: string): Promise<Buffer> {
  try {
    return await readFile(path);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw isMissing
      ? new SetupError(`The model file ${path} is missing`, undefined, remedy)
      : new SetupError(`The model file ${path} cannot be read`, error, remedy);
  }
}

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { REINSTALL, SetupError } from "./setup-error";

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

export async function openModelFolder(folder: string, remedy = REINSTALL): Promise<ModelFolder> {
  const fault = (file: string, state: string, detail: unknown = folder): SetupError =>
    new SetupError(`The model file ${file} is ${state}`, remedy, detail);

  async function readBytes(file: string): Promise<Buffer> {
    try {
      return await readFile(join(folder, file));
    } catch (error) {
      const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
      throw isMissing ? fault(file, "missing") : fault(file, "unreadable", error);
    }
  }

  const manifest = parseManifest(await readBytes(MANIFEST));
  if (!manifest) throw fault(MANIFEST, "damaged");
  if (manifest.featureVersion !== FEATURE_VERSION) {
    throw fault(MANIFEST, `for feature version ${manifest.featureVersion}, not ${FEATURE_VERSION}`);
  }
  return {
    manifest,
    async read(file) {
      const bytes = await readBytes(file);
      if (sha256(bytes) !== manifest.files[file]) throw fault(file, "damaged");
      return bytes;
    },
  };
}

export function sha256(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

function parseManifest(bytes: Buffer): Manifest | undefined {
  try {
    return manifestSchema.parse(JSON.parse(bytes.toString("utf8")));
  } catch {
    return undefined;
  }
}

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { REINSTALL, SetupError } from "./setup-error";

/** Goes up whenever the network's inputs change meaning, so that an older model is refused. */
export const FEATURE_VERSION = 1;

export const MANIFEST = "manifest.json";
/** What every model has, whatever its network. */
export const COMMON_FILES = ["parser.bin", "linker.bin", "lexicon.json"] as const;
/** The files of the product's own architecture. */
export const MODEL_FILES = [
  ...COMMON_FILES,
  "encoder.onnx",
  "reader.onnx",
  "context.onnx",
  "columns.onnx",
] as const;

const ARCHITECTURES = ["shugo", "iida-2016"] as const;
export type Architecture = (typeof ARCHITECTURES)[number];

export const FILES_OF = {
  shugo: MODEL_FILES,
  "iida-2016": [...COMMON_FILES, "anaphoric.onnx", "cataphoric.onnx"],
} as const satisfies Record<Architecture, readonly string[]>;
export type ModelFile = (typeof FILES_OF)[Architecture][number];

const manifestSchema = z
  .object({
    architecture: z.enum(ARCHITECTURES).default("shugo"),
    featureVersion: z.int(),
    /** Each file's SHA-256. */
    files: z.record(z.string(), z.string()),
    /** The weights of `calibration.ts`, by feature. */
    calibration: z.record(z.string(), z.number()),
  })
  .refine(({ architecture, files }) => FILES_OF[architecture].every((file) => file in files));
export type Manifest = z.infer<typeof manifestSchema>;

export interface ModelFolder {
  readonly manifest: Manifest;
  /** Rejects a file that differs from the manifest. */
  read(file: ModelFile): Promise<Buffer>;
}

const STATES = {
  missing: { en: "missing", ja: "が見つかりません" },
  unreadable: { en: "unreadable", ja: "を読み込めません" },
  damaged: { en: "damaged", ja: "が壊れています" },
  outdated: { en: "for another version of Shugo", ja: "は別のバージョンの Shugo 用です" },
} as const;

export async function openModelFolder(folder: string, remedy = REINSTALL): Promise<ModelFolder> {
  function fault(file: string, state: keyof typeof STATES, detail: unknown = folder): SetupError {
    const { en, ja } = STATES[state];
    const problem = { en: `The model file ${file} is ${en}`, ja: `モデルのファイル ${file} ${ja}` };
    return new SetupError(problem, remedy, detail);
  }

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
    throw fault(
      MANIFEST,
      "outdated",
      `feature version ${manifest.featureVersion}, not ${FEATURE_VERSION}`,
    );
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

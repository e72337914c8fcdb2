import { cp, stat } from "node:fs/promises";
import { join } from "node:path";

/** An operating system and a processor, as Node and `vsce --target` both name them. */
export const THIS_TARGET = `${process.platform}-${process.arch}`;

export const TARGETS: readonly string[] = ["linux", "darwin", "win32"].flatMap((system) => [
  `${system}-x64`,
  `${system}-arm64`,
]);

/** ONNX Runtime loads these only to run on a GPU, and they would more than double its size. */
const GPU_LIBRARY = /(DirectML|dxcompiler|dxil)\.dll$|onnxruntime_providers_\w+\.so$/;

/** Copies into dist/ the data that cannot be bundled, and that every target shares. */
export async function copyAssets(): Promise<void> {
  await copy("node_modules/kuromoji/dict", "dist/dict");
  await copy("node_modules/highs/build/highs.wasm", "dist/highs.wasm");
}

/** Puts one target's ONNX Runtime where the bundles under `root` look for it. */
export function copyNativeLibraries(target: string, root = "."): Promise<void> {
  return copy(
    `node_modules/onnxruntime-node/bin/napi-v6/${target.replace("-", "/")}`,
    join(root, "dist/onnxruntime", target),
  );
}

function copy(from: string, to: string): Promise<void> {
  return cp(from, to, { recursive: true, filter: needsCopying });
}

/** A current copy is left alone, since a running process may have it loaded. */
async function needsCopying(from: string, to: string): Promise<boolean> {
  if (GPU_LIBRARY.test(from)) return false;
  const source = await stat(from);
  const copy = await stat(to).catch(() => undefined);
  return source.isDirectory() || copy?.size !== source.size || copy.mtimeMs < source.mtimeMs;
}

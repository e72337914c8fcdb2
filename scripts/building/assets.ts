import { cp, stat } from "node:fs/promises";

/** An operating system and a processor, as Node and `vsce --target` both name them. */
export const THIS_TARGET = `${process.platform}-${process.arch}`;

export function nativeFolder(target: string): string {
  return `dist/onnxruntime/${target}`;
}

/** Copies into dist/ what cannot be bundled: the dictionary and the target's native libraries. */
export async function copyAssets(target: string): Promise<void> {
  await copyFolder("node_modules/kuromoji/dict", "dist/dict");
  await copyFolder(
    `node_modules/onnxruntime-node/bin/napi-v6/${target.replace("-", "/")}`,
    nativeFolder(target),
  );
}

function copyFolder(from: string, to: string): Promise<void> {
  return cp(from, to, { recursive: true, filter: needsCopying });
}

/** A current copy is left alone, since a running process may have it loaded. */
async function needsCopying(from: string, to: string): Promise<boolean> {
  const source = await stat(from);
  const copy = await stat(to).catch(() => undefined);
  return source.isDirectory() || copy?.size !== source.size || copy.mtimeMs < source.mtimeMs;
}

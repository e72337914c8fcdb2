import { readdir, readFile, writeFile } from "node:fs/promises";

export const NOTICES = "ThirdPartyNotices.txt";

const RULE = "=".repeat(80);
const LICENCE_FILE = /^(licen[cs]e|copying|notice|third-?party-?notices)/i;

/** These npm packages carry no licence; this is the one in the same release's Python wheel. */
const ONNX_RUNTIME = { folder: /\/onnxruntime-(node|common)$/, notice: "notices/onnxruntime.txt" };

/** Writes the terms of the model, and of each package that has a file among `bundled`. */
export async function writeNotices(bundled: readonly string[]): Promise<void> {
  // kuromoji's notice covers its IPADIC dictionary, and highs's licence its WebAssembly.
  const packages = packageFolders([...bundled, "node_modules/highs/build/highs.wasm"]);
  const sections = await Promise.all([
    section("The model", ["notices/model.txt", "node_modules/kuromoji/LICENSE-2.0.txt"]),
    ...packages.filter((folder) => !ONNX_RUNTIME.folder.test(folder)).map(packageSection),
    section("ONNX Runtime (onnxruntime-node, onnxruntime-common)", [ONNX_RUNTIME.notice]),
  ]);
  const introduction = "Shugo includes the following works, each under its own terms.\n";
  await writeFile(NOTICES, [introduction, ...new Set(sections)].join("\n"));
}

function packageFolders(files: readonly string[]): string[] {
  const folders = files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  return [...new Set(folders)].sort();
}

async function packageSection(folder: string): Promise<string> {
  const manifest = await readFile(`${folder}/package.json`, "utf8");
  const { name, version } = JSON.parse(manifest) as Record<"name" | "version", string>;
  const licences = (await readdir(folder)).filter((file) => LICENCE_FILE.test(file)).sort();
  if (licences.length === 0) throw new Error(`${name} is bundled, but has no licence file.`);
  return section(
    `${name} ${version}`,
    licences.map((file) => `${folder}/${file}`),
  );
}

async function section(title: string, files: readonly string[]): Promise<string> {
  const texts = await Promise.all(files.map((file) => readFile(file, "utf8")));
  return [RULE, title, RULE, "", ...texts].join("\n").replaceAll("\r\n", "\n");
}

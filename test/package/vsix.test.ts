import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { beforeAll, describe, expect, it } from "vitest";
import manifest from "../../package.json";
import { MANIFEST, MODEL_FILES } from "../../server/src/subjects/model-folder";
import { ALL_HINTS, withEditor } from "../lsp/editor";
import { temporaryFolder } from "../lsp/installation";
import { npm } from "./npm";

const MAX_BYTES = 90_000_000;

/** How a binary for each target names its processor, in ELF's, Mach-O's or PE's header. */
const PROCESSORS = {
  "linux-x64": "7f454c46 3e",
  "linux-arm64": "7f454c46 b7",
  "darwin-x64": "cffaedfe 1000007",
  "darwin-arm64": "cffaedfe 100000c",
  "win32-x64": "4d5a9000 8664",
  "win32-arm64": "4d5a9000 aa64",
};

function processorOf(content: Uint8Array): string {
  const binary = Buffer.from(content);
  const magic = binary.toString("hex", 0, 4);
  const machine = magic.startsWith("4d5a")
    ? binary.readUInt16LE(binary.readUInt32LE(0x3c) + 4)
    : magic === "cffaedfe"
      ? binary.readUInt32LE(4)
      : binary.readUInt16LE(18);
  return `${magic} ${machine.toString(16)}`;
}

/** The files of the checkout that the manifest points VS Code to. */
function filesNamedIn(value: unknown): string[] {
  if (typeof value !== "string") return Object.values(value ?? {}).flatMap(filesNamedIn);
  return /\.\w+$/.test(value) && existsSync(value) ? [posix.normalize(value)] : [];
}

const out = temporaryFolder();
const vsixOf = (target: string) => join(out, `shugo-${target}-${manifest.version}.vsix`);

/** Lists a package, and unpacks only the files that are `wanted`. */
function open(target: string, wanted: RegExp) {
  const paths: string[] = [];
  const files = unzipSync(readFileSync(vsixOf(target)), {
    filter: ({ name }) => paths.push(name.replace(/^extension\//, "")) > 0 && wanted.test(name),
  });
  return { paths, files };
}

beforeAll(() => npm(["run", "package", "--", "--out", out]));

describe.each(Object.entries(PROCESSORS))("the package for %s", (target, processor) => {
  it("is at most 90 MB, and says which platform it is for", () => {
    expect(statSync(vsixOf(target)).size).toBeLessThanOrEqual(MAX_BYTES);
    const { files } = open(target, /vsixmanifest$/);
    expect(Object.values(files).map((file) => strFromU8(file))).toEqual([
      expect.stringContaining(`TargetPlatform="${target}"`),
    ]);
  });

  it("has its own ONNX Runtime, and no other binary", () => {
    const { paths, files } = open(target, /\.node$/);
    expect(paths.filter((path) => /\.(node|dll|dylib|so)\b/.test(path)).sort()).toEqual([
      expect.stringMatching(`^dist/onnxruntime/${target}/(lib)?onnxruntime\\.`),
      `dist/onnxruntime/${target}/onnxruntime_binding.node`,
    ]);
    expect(Object.values(files).map(processorOf)).toEqual([processor]);
  });

  it("has all that runs and all that is listed, and nothing of development", () => {
    const { paths } = open(target, /^$/);
    const needed = [
      ...filesNamedIn([manifest.main, manifest.icon, manifest.contributes]),
      ...[MANIFEST, ...MODEL_FILES, "README.md"].map((file) => `models/${file}`),
      ...readdirSync("client")
        .filter((folder) => folder.endsWith("panel"))
        .flatMap((panel) => [`dist/${panel}.js`, `dist/${panel}.css`]),
      ...readdirSync("dist/dict").map((file) => `dist/dict/${file}`),
      ...["server.js", "worker.js"].map((file) => `dist/${file}`),
      ...["readme.md", "ThirdPartyNotices.txt", "package.nls.ja.json", "l10n/bundle.l10n.ja.json"],
    ];
    expect(needed.filter((file) => !paths.includes(file))).toEqual([]);
    expect(paths.filter((path) => /\.(map|ts|py|jsonl|safetensors)$/.test(path))).toEqual([]);
  });
});

describe("the package for this machine", () => {
  const root = temporaryFolder();
  const installation = join(root, "extension");
  const read = (path: string) => readFileSync(join(installation, path), "utf8");

  beforeAll(() => {
    const { files } = open(`${process.platform}-${process.arch}`, /./);
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
    }
  });

  it("gives hints, outside the checkout", () =>
    withEditor({ installation, settings: ALL_HINTS }, async (editor) => {
      expect(await editor.freshlyDrawn("姉は切符を買った。ベンチに座った。")).toContain("姉が");
    }));

  it("lists no picture that VS Code cannot load", () => {
    expect(read("readme.md")).not.toMatch(/!\[[^\]]*\]\((?!https:)|<img[^>]+src="(?!https:)/);
  });

  it("has a notice for the model, the dictionary and every library in its scripts", () => {
    const scripts = readdirSync(join(installation, "dist")).filter((file) => file.endsWith(".js"));
    const code = scripts.map((script) => read(`dist/${script}`)).join("\n");
    // esbuild heads each module with its path.
    const modules = code.matchAll(/^\s*\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)\/\S+$/gm);
    const libraries = new Set(Array.from(modules, ([, name]) => name));
    expect(libraries).toContain("kuromoji");
    const notices = read("ThirdPartyNotices.txt");
    const headings = notices
      .match(/(?<=^={80}\n).+(?=\n={80}$)/gm)
      ?.join(" ")
      .split(/[ (),]/);
    for (const library of libraries) expect(headings).toContain(library);
    for (const work of ["mecab-ipadic", "MiniLM", "chiVe", "KWDLC"])
      expect(notices).toContain(work);
  });
});

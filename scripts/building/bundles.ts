import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { glob } from "tinyglobby";

const PROGRAMS = {
  extension: "client/src/extension.ts",
  server: "server/src/lsp/main.ts",
  worker: "server/src/worker/main.ts",
  cli: "server/src/cli/main.ts",
  job: "server/src/cli/jobs/main.ts",
  api: "server/src/api/index.ts",
  "textlint-rule": "server/src/api/textlint.ts",
};

const BINDING_IN_PACKAGE = "`../bin/napi-v6/${process.platform}/${process.arch}/";
const BINDING_IN_DIST = "`${__dirname}/onnxruntime/${process.platform}-${process.arch}/";

/** Points ONNX Runtime's loader at the binaries that `copyNativeLibraries` puts beside the bundles. */
const relocateOnnxRuntime: Plugin = {
  name: "relocate-onnxruntime",
  setup(bundler) {
    bundler.onLoad({ filter: /onnxruntime-node[\\/]dist[\\/]binding\.js$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      if (!source.includes(BINDING_IN_PACKAGE)) throw new Error("The loader has changed.");
      return { contents: source.replace(BINDING_IN_PACKAGE, BINDING_IN_DIST) };
    });
  },
};

/**
 * Writes one self-contained script to dist/ for each program and each webview panel. Returns the
 * path of every file that went into them.
 */
export async function bundle(): Promise<string[]> {
  const builds = [
    ...Object.entries(PROGRAMS).map(([name, entry]) => programOptions(name, entry)),
    ...(await glob("*panel/main.ts", { cwd: "client" })).map(panelOptions),
  ];
  const results = await Promise.all(
    builds.map((options) => build({ ...options, bundle: true, metafile: true })),
  );
  await writeRulesFolder();
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}

function programOptions(name: string, entry: string): BuildOptions {
  return {
    entryPoints: [entry],
    outfile: `dist/${name}.js`,
    banner: { js: name === "cli" ? "#!/usr/bin/env node" : "" },
    platform: "node",
    format: "cjs",
    target: "node20",
    external: ["vscode"],
    // Its main entry requires its parts in a way that a bundler cannot follow.
    alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
    sourcemap: true,
    plugins: [relocateOnnxRuntime],
  };
}

function panelOptions(entry: string): BuildOptions {
  return { entryPoints: [`client/${entry}`], outfile: `dist/${dirname(entry)}.js` };
}

/** `textlint --rulesdir` takes every script in a folder for a rule, named after its file. */
async function writeRulesFolder(): Promise<void> {
  await mkdir("dist/textlint", { recursive: true });
  await writeFile("dist/textlint/shugo.js", 'module.exports = require("../textlint-rule.js");\n');
}

import { readFile } from "node:fs/promises";
import { build, type Plugin } from "esbuild";

const ENTRIES = {
  extension: "client/src/extension.ts",
  server: "server/src/lsp/main.ts",
  worker: "server/src/worker/main.ts",
  cli: "server/src/cli/main.ts",
  job: "server/src/cli/jobs/main.ts",
};

const BINDING_IN_PACKAGE = "`../bin/napi-v6/${process.platform}/${process.arch}/";
const BINDING_IN_DIST = "`${__dirname}/onnxruntime/${process.platform}-${process.arch}/";

/** Points ONNX Runtime's loader at the binaries that `copyAssets` puts beside the bundles. */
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

/** Writes one self-contained script to dist/ for each program, and for the review panel. */
export async function bundle(): Promise<void> {
  await build({ entryPoints: { panel: "client/panel/main.ts" }, outdir: "dist", bundle: true });
  await Promise.all(
    Object.entries(ENTRIES).map(([name, entry]) =>
      build({
        entryPoints: [entry],
        outfile: `dist/${name}.js`,
        banner: { js: name === "cli" ? "#!/usr/bin/env node" : "" },
        bundle: true,
        platform: "node",
        format: "cjs",
        target: "node20",
        external: ["vscode"],
        sourcemap: true,
        plugins: [relocateOnnxRuntime],
      }),
    ),
  );
}

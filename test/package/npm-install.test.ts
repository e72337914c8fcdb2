import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { TARGETS } from "../../scripts/building/assets";
import manifest from "../../package.json";
import { SAMPLES } from "../analysis/checks.fixture";
import { BUILT, temporaryFolder } from "../lsp/installation";
import { PLAIN, PLAIN_DRAWN } from "../lsp/texts";
import { npm, run } from "./npm";

function write(folder: string, name: string, content: string): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** An npm with empty configuration files, which knows only where packages come from. */
async function unconfigured(): Promise<NodeJS.ProcessEnv> {
  const folder = temporaryFolder();
  const others = Object.entries(process.env).filter(([name]) => !/^(npm_|onnx)/i.test(name));
  return {
    ...Object.fromEntries(others),
    // `npm run` lends the checkout's tools, which a user does not have.
    PATH: process.env.PATH?.replaceAll("node_modules", "no_modules"),
    npm_config_userconfig: write(folder, "user", ""),
    npm_config_globalconfig: write(folder, "global", ""),
    npm_config_registry: await npm(["config", "get", "registry"]),
  };
}

/** A user's project, and a global folder of their own. */
const [project, prefix] = [temporaryFolder(), temporaryFolder()];
const document = write(project, "旅.txt", PLAIN);

async function installTarball(env: NodeJS.ProcessEnv): Promise<void> {
  await npm(["pack", "--pack-destination", project]);
  write(project, "package.json", "{}");
  await npm(["install", `./shugo-${manifest.version}.tgz`], { cwd: project, env });
}

/** This installs the last commit, not the working tree. */
async function installFromGit(env: NodeJS.ProcessEnv): Promise<void> {
  const url = `git+${pathToFileURL(BUILT).href}`;
  await npm(["install", "--global", "--prefer-offline", "--prefix", prefix, url], {
    cwd: prefix,
    env,
  });
}

beforeAll(async () => {
  const env = await unconfigured();
  await Promise.all([installTarball(env), installFromGit(env)]);
});

async function node(...args: string[]): Promise<string> {
  // The checkout's tools then find packages as if they were installed in the project.
  const env = { ...process.env, NODE_PATH: join(project, "node_modules") };
  return (await run(process.execPath, args, { cwd: project, env })).stdout.trim();
}

it.each([
  ["the tarball", join(project, "node_modules/.bin")],
  ["a git URL", process.platform === "win32" ? prefix : join(prefix, "bin")],
])("installs a command from %s that analyses a file", async (_, bin) => {
  const command = `"${join(bin, "shugo")}" analyze "${document}"`;
  const { stdout } = await run(command, { cwd: project, shell: true });
  expect(stdout).toBe(`${PLAIN_DRAWN}\n`);
});

describe("the tarball", () => {
  it("serves every platform, and brings no other package", () => {
    const modules = join(project, "node_modules");
    expect(readdirSync(join(modules, "shugo/dist/onnxruntime"))).toEqual(TARGETS.toSorted());
    expect(readdirSync(modules).filter((name) => !name.startsWith("."))).toEqual(["shugo"]);
  });

  it("has a rule that .textlintrc can name", async () => {
    write(project, ".textlintrc", '{ "rules": { "shugo/textlint": { "severity": "warning" } } }');
    const file = write(project, "draft.txt", SAMPLES.ambiguous.text);
    const textlint = join(BUILT, "node_modules/textlint/bin/textlint.js");
    expect(await node(textlint, file)).toContain("[ambiguous]");
  });

  it("gives TypeScript a typed API, to import or to require", async () => {
    const program = `
      import { analyze, type Hint } from "shugo";
      const labelOf = (hint: Hint): string => hint.subject.label;
      void analyze("${PLAIN}").then(({ hints }) => console.log(hints.map(labelOf).join()));
      // @ts-expect-error
      () => analyze("", { format: "pdf" });`;
    const files = ["esm.mts", "commonjs.cts"].map((name) => write(project, name, program));
    await node(
      join(BUILT, "node_modules/typescript/bin/tsc"),
      "--strict",
      "--module",
      "node16",
      ...files,
    );
    expect(await Promise.all([node("esm.mjs"), node("commonjs.cjs")])).toEqual(["姉,姉", "姉,姉"]);
  });
});

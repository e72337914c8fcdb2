// Makes `npm install --global GIT-URL` work. npm prepares its temporary clone with an install of
// its own, which inherits --global (npm/cli#8440). That one fetches none of the build's tools, and
// leaves a link to the clone where the package is to be unpacked. Plain JavaScript, as tsx is missing.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { env, execPath } from "node:process";

const isPreparingClone = env._PACOTE_NO_PREPARE_ !== undefined;

function npm(...args) {
  return execFileSync(execPath, [env.npm_execpath, ...args], { encoding: "utf8" }).trim();
}

if (isPreparingClone && !existsSync("node_modules")) {
  npm("ci", "--global=false", "--location=project", "--include=dev", "--ignore-scripts");
  const destination = join(npm("root", "--global"), env.npm_package_name);
  if (existsSync(destination) && realpathSync(destination) === realpathSync(".")) {
    unlinkSync(destination);
    mkdirSync(destination);
  }
}

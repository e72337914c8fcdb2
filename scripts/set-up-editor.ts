// Installs code-server for the editor suite, where package registries alone can supply it.
// Anywhere else this does nothing, and the suite downloads VS Code.
import { execFileSync, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { hasCodeServer } from "./editor/code-server";

const CODE_SERVER = "code-server=4.114.0";
const BROWSER_PACKAGES = ["chromium", "fonts-noto-cjk"];

function succeeds(command: string, ...args: string[]): boolean {
  return spawnSync(command, args, { stdio: "ignore" }).status === 0;
}

function run(command: string, ...args: string[]): void {
  console.log(`editor: ${[command, ...args].join(" ")}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  execFileSync(command, args, { env, stdio: ["ignore", "ignore", "inherit"] });
}

/** Only root on Debian, as in a container, has system packages installed for it. */
function installBrowser(): void {
  const isDebianRoot =
    process.getuid?.() === 0 && succeeds("grep", "^ID=debian", "/etc/os-release");
  if (!isDebianRoot || succeeds("dpkg", "--status", ...BROWSER_PACKAGES)) return;
  run("apt-get", "update");
  run("apt-get", "install", "--yes", "--no-install-recommends", ...BROWSER_PACKAGES);
}

function installCodeServer(): void {
  if (hasCodeServer() || !succeeds(process.env.CHROMIUM_PATH ?? "chromium", "--version")) return;
  const prefix = `--prefix=${resolve(".cache/code-server")}`;
  run("micromamba", "create", "--yes", prefix, "--channel=conda-forge", CODE_SERVER);
}

if (process.platform === "linux" && succeeds("micromamba", "--version")) {
  installBrowser();
  installCodeServer();
}

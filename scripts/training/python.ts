import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";

const PACKAGE_FOLDER = "models/training";
const ENVIRONMENT = resolve(".cache/training-venv");
const IS_WINDOWS = process.platform === "win32";

/** Runs a step of `shugo_training`. Paths among its options must be absolute. */
export type Python = (step: string, options: Readonly<Record<string, string | number>>) => void;

/** Installs the pinned packages into an environment of the project's own. */
export function preparePython(work: string, module = "shugo_training"): Python {
  const python = resolve(ENVIRONMENT, IS_WINDOWS ? "Scripts/python.exe" : "bin/python");
  if (!existsSync(python)) run(IS_WINDOWS ? "python" : "python3", ["-m", "venv", ENVIRONMENT]);
  run(python, ["-m", "pip", "install", "--quiet", "--requirement", "requirements.txt"]);
  return (step, options) => {
    const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
    run(python, ["-m", module, `--work=${resolve(work)}`, step, ...flags]);
  };
}

function run(command: string, args: readonly string[]): void {
  // glibc would hand each step's large buffers back to the system, and fault them in again.
  const keepMemory = { MALLOC_MMAP_THRESHOLD_: "1000000000", MALLOC_TRIM_THRESHOLD_: "4000000000" };
  execFileSync(command, args, {
    cwd: PACKAGE_FOLDER,
    stdio: "inherit",
    env: { ...process.env, ...keepMemory },
  });
}

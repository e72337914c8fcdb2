import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { BUILT } from "../lsp/installation";

export const run = promisify(execFile);

/** Runs the npm that started these tests, and gives its standard output. */
export async function npm(args: string[], { cwd = BUILT, env = process.env } = {}) {
  const script = process.env.npm_execpath;
  if (script === undefined) throw new Error("Run these tests with `npm run test:packages`.");
  return (await run(process.execPath, [script, ...args], { cwd, env })).stdout.trim();
}
